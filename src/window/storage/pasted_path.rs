//! Telling a path on the clipboard from a board.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// The absolute path that the text names: bare, in quotation marks, or as a `file://` address.
pub(super) fn pasted_path(text: &str) -> Option<PathBuf> {
    let text = without_quotation_marks(text.trim());
    let path = match text.strip_prefix("file://") {
        Some(address) => path_of_address(address)?,
        None => PathBuf::from(text),
    };
    path.is_absolute().then_some(path)
}

fn without_quotation_marks(text: &str) -> &str {
    for (opening, closing) in [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')] {
        if let Some(rest) = text.strip_prefix(opening)
            && let Some(inner) = rest.strip_suffix(closing)
        {
            return inner;
        }
    }
    text
}

/// `address` is what follows `file://`. One that names another computer gives a relative path.
fn path_of_address(address: &str) -> Option<PathBuf> {
    let mut path = address.strip_prefix("localhost").unwrap_or(address);
    if cfg!(windows) {
        // The drive's letter comes after a slash, as in file:///C:/boards.in.
        path = path.strip_prefix('/')?;
    }
    let decoded = percent_decode_str(path).decode_utf8().ok()?;
    Some(PathBuf::from(decoded.as_ref()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_be_quoted_or_be_an_address() {
        for text in [
            "/home/my boards/样例.in\n",
            "\"/home/my boards/样例.in\"",
            " '/home/my boards/样例.in' ",
            "file:///home/my%20boards/%E6%A0%B7%E4%BE%8B.in\r\n",
            "\"file://localhost/home/my boards/样例.in\"",
        ] {
            assert_eq!(pasted_path(text), Some("/home/my boards/样例.in".into()));
        }
    }

    #[test]
    fn a_board_and_another_computers_file_are_no_paths() {
        assert_eq!(pasted_path("\"bw/wb\""), None);
        assert_eq!(pasted_path("file://server/boards.in"), None);
    }
}
