//! Who is turned away, and stopping.

use std::time::Duration;

use serde_json::json;
use tokio::task::JoinSet;

use crate::support::*;

async fn until_asked(server: &Server) {
    while server.model.calls() == 0 {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

#[tokio::test]
async fn a_bad_request_is_refused_by_name_before_the_model_is_asked() {
    let server = Server::start("").await;
    let prompt = |text: &str| json!({ "prompt": text }).to_string();
    let cases = [
        (prompt(""), None, 400, "prompt"),
        (prompt(&"a".repeat(201)), None, 400, "prompt"),
        (prompt(&"a".repeat(5000)), None, 413, "size"),
        ("{\"prompt\": 7}".into(), None, 400, "request"),
        ("fire ninja".into(), None, 400, "request"),
        (prompt("yeti"), Some(("content-type", "text/plain")), 400, "request"),
        (prompt("yeti"), Some(("origin", "https://other.example")), 403, "origin"),
        (prompt("yeti"), Some(("origin", "null")), 403, "origin"),
        (prompt("yeti"), Some(("sec-fetch-site", "same-site")), 403, "origin"),
        (prompt("yeti"), Some(("host", "rebound.example")), 403, "origin"),
    ];
    for (body, header, status, name) in cases {
        let (found, answer) = server.post(body, header.as_slice()).await;
        assert_eq!((found, answer["error"].as_str()), (status, Some(name)), "{header:?}");
    }
    assert_eq!(server.model.calls(), 0);
    assert_eq!(server.ask(&[("origin", &format!("http://{}", server.address))]).await, "valid");
}

#[tokio::test]
async fn each_client_behind_a_proxy_has_its_own_rate_and_all_share_the_day() {
    let server =
        Server::start("SKYFORGE_PER_MINUTE=1\nSKYFORGE_PER_DAY=2\nSKYFORGE_CLIENT_HEADER=X-Forwarded-For").await;
    for (chain, expected) in
        [("192.0.2.1", "valid"), ("192.0.2.9, 192.0.2.1", "rate"), ("192.0.2.2", "valid"), ("192.0.2.3", "day")]
    {
        assert_eq!(server.ask(&[("x-forwarded-for", chain)]).await, expected);
    }
}

#[tokio::test]
async fn two_hundred_at_once_are_each_answered_or_refused() {
    let server = Server::start("").await;
    server.model.will(&[(200, says(REPLY, "stop").1, 700)]);
    let outcomes = (0..200).map(|_| server.ask(&[])).collect::<JoinSet<_>>().join_all().await;
    let count = |name: &str| outcomes.iter().filter(|outcome| *outcome == name).count();
    assert!(count("valid") >= 4 && count("busy") > 0);
    assert_eq!((count("valid") + count("busy"), server.model.calls()), (200, count("valid")));
    assert_eq!(server.get("/health").await.status(), 200);
}

#[tokio::test]
async fn cancelling_frees_the_place() {
    let server = Server::start("SKYFORGE_AT_ONCE=1\nSKYFORGE_TIMEOUT_SECONDS=600").await;
    server.model.will(&[(200, String::new(), 600_000), says(REPLY, "stop")]);
    let cancelled = tokio::spawn(server.ask(&[]));
    until_asked(&server).await;
    assert_eq!(server.ask(&[]).await, "busy");
    cancelled.abort();
    let freed = async { while server.ask(&[]).await != "valid" {} };
    assert!(tokio::time::timeout(Duration::from_secs(30), freed).await.is_ok());
}

#[cfg(unix)]
#[tokio::test]
async fn stopping_lets_a_design_finish_and_exits_cleanly() {
    let mut server = Server::start("").await;
    server.model.will(&[(200, says(REPLY, "stop").1, 300)]);
    let under_way = tokio::spawn(server.ask(&[]));
    until_asked(&server).await;
    std::process::Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap();
    assert_eq!(under_way.await.unwrap(), "valid");
    assert!(server.child.wait().unwrap().success());
}
