//! Drops comments and indentation from HTML, CSS and JavaScript, which is most of what a minifier gains after gzip.
//! Trunk's own cannot parse these scripts.

const COMMENT_MARKS: [(&str, &str); 3] = [("/*", "*/"), ("<!--", "-->"), ("//", "\n")];

/// Only a comment that starts a line goes, since one further along could be inside a string.
pub fn strip(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text.trim_start());
    while !rest.is_empty() {
        let comment = COMMENT_MARKS.iter().find_map(|(open, close)| rest.strip_prefix(open)?.split_once(close));
        let (line, later) = rest.split_once('\n').unwrap_or((rest, ""));
        if comment.is_none() {
            kept.extend([line, "\n"]);
        }
        rest = comment.map_or(later, |(_, after)| after).trim_start();
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_that_start_a_line_go_and_all_else_stays() {
        let text = "<!-- a -->\n/**\n * b\n */\nif (c) {\n\n  // d\n  /** @type {E} */ (f).g(\"http://h/*\");\n}";
        assert_eq!(strip(text), "if (c) {\n(f).g(\"http://h/*\");\n}\n");
    }
}
