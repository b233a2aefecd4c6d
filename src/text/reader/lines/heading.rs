//! The headings of a problem page, in several languages.

const SAMPLE_WORDS: [&str; 14] = [
    "samples",
    "sample",
    "examples",
    "example",
    "样例",
    "樣例",
    "範例",
    "范例",
    "示例",
    "样本",
    "例",
    "예제",
    "пример",
    "サンプル",
];
const INPUT_WORDS: [&str; 6] = ["input", "输入", "輸入", "入力", "입력", "входныеданные"];
const OUTPUT_WORDS: [&str; 6] = ["output", "输出", "輸出", "出力", "출력", "выходныеданные"];
/// The label of a button, which is copied with the page.
const COPY_WORDS: [&str; 4] = ["copy", "复制", "複製", "복사"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    /// `Sample Input`.
    SampleInput,
    /// `Examples`, above headings that only say `Input` and `Output`.
    Samples,
    /// Above the samples, this starts the description of the format.
    Input,
    /// `Output` or `Sample Output`.
    Output,
    /// A button's label.
    Copy,
}

/// Numbers, punctuation and markup around the words make no difference.
pub(crate) fn heading(line: &str) -> Option<Heading> {
    let letters: String = line.chars().filter(|own| own.is_alphabetic()).collect();
    let mut rest = letters.to_lowercase();
    let has_sample = remove_word(&mut rest, &SAMPLE_WORDS);
    let has_input = remove_word(&mut rest, &INPUT_WORDS);
    let has_output = remove_word(&mut rest, &OUTPUT_WORDS);
    let has_copy = remove_word(&mut rest, &COPY_WORDS);
    if !rest.is_empty() {
        return None;
    }
    match (has_sample, has_input, has_output) {
        (true, true, false) => Some(Heading::SampleInput),
        (true, true, true) | (true, false, false) => Some(Heading::Samples),
        (false, true, false) => Some(Heading::Input),
        (_, false, true) => Some(Heading::Output),
        (false, false, false) if has_copy => Some(Heading::Copy),
        _ => None,
    }
}

/// Removes one of the words from the text, and tells whether there was one.
fn remove_word(text: &mut String, words: &[&str]) -> bool {
    let Some(word) = words.iter().find(|&&word| text.contains(word)) else {
        return false;
    };
    *text = text.replacen(word, "", 1);
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_are_known_in_several_languages_and_with_markup() {
        for line in [
            "Sample Input 2",
            "### 样例输入 #1",
            "【输入样例】",
            "入力例 1",
            "예제 입력 1 복사",
        ] {
            assert_eq!(heading(line), Some(Heading::SampleInput), "{line}");
        }
        assert_eq!(heading("输入输出样例"), Some(Heading::Samples));
        assert_eq!(heading("The input is a board"), None);
    }
}
