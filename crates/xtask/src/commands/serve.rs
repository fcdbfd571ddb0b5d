//! `cargo xtask serve`: the development server.

use crate::packs;
use crate::setup::wasm_tools;
use crate::shell::{Run, Shell};
use anyhow::{Context, Result};
use std::net::{IpAddr, Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

/// Not dist/, so that serving never replaces the release site under a test run.
const SITE: &str = "target/serve-site";

#[derive(clap::Args)]
pub struct Options {
    /// The port to serve on
    #[arg(long, default_value_t = 8080, value_parser = clap::value_parser!(u16).range(1..))]
    port: u16,
    /// Let phones and other devices on this network connect
    #[arg(long)]
    lan: bool,
    /// Serve the optimised build
    #[arg(long)]
    release: bool,
}

pub fn run(shell: &mut Shell, options: &Options) -> Result<()> {
    let &Options { port, lan, release } = options;
    let host = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    // Trunk would only find out after the installs and the first build.
    TcpListener::bind((host, port)).with_context(|| format!("can't serve on port {port}. Pick another with --port"))?;
    if release {
        wasm_tools::ensure_for_release_site(shell)?;
    } else {
        wasm_tools::ensure_for_debug_site(shell)?;
    }
    // Before Trunk watches their folder, which installing would change.
    packs::ensure(shell)?;
    thread::spawn(move || announce_when_ready(port, lan));
    shell
        .command("trunk")
        .args(["serve", "--dist", SITE, "--disable-address-lookup", "true"])
        .args(["--address", &host.to_string(), "--port", &port.to_string()])
        .args(release.then_some("--release"))
        .run()
}

/// Waits for the first build, whose output would otherwise scroll the address away.
fn announce_when_ready(port: u16, lan: bool) {
    while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() {
        thread::sleep(Duration::from_millis(250));
    }
    println!("\nSkyforge Clash is at http://{}:{port}/ (Ctrl+C stops it)", Ipv4Addr::LOCALHOST);
    if lan {
        announce_to_phones(port);
    }
}

fn announce_to_phones(port: u16) {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| is_reachable_by_phone(&interface.name, interface.ip()));
    if interfaces.is_empty() {
        println!("This machine has no network address for a phone to use. Join the phone's Wi-Fi and try again.");
    }
    for interface in interfaces {
        println!("On a phone on the same network: http://{}:{port}/ ({})", interface.ip(), interface.name);
    }
}

fn is_reachable_by_phone(interface: &str, address: IpAddr) -> bool {
    let is_virtual = ["docker", "br-", "veth", "virbr"].iter().any(|prefix| interface.starts_with(prefix));
    !is_virtual && matches!(address, IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_ipv4_interfaces_are_offered_to_phones() {
        for (interface, address, expected) in [
            ("wlan0", "192.168.1.20", true),
            ("lo", "127.0.0.1", false),
            ("eth0", "169.254.3.4", false),
            ("wlan0", "fe80::1", false),
            ("docker0", "172.17.0.1", false),
        ] {
            assert_eq!(is_reachable_by_phone(interface, address.parse().unwrap()), expected, "{interface} {address}");
        }
    }
}
