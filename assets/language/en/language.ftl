### The choice of language, and what each language does in its own way.

menu-language = Language
language-system = System language
# Each language is named in itself, so these two are the same in every catalogue.
language-english = English
language-chinese = 简体中文
# In place of the one above, where no font can show it.
language-chinese-without-font = Simplified Chinese (needs a font)
message-no-chinese-font = No font can show Chinese
message-no-chinese-font-text = So the window stays in English. Install a Chinese font, such as fonts-noto-cjk on Debian and Ubuntu, and start Quadrille again.

list-comma = { ", " }
list-and = { $others } and { $last }
sentence-gap = { " " }
sentence-of-clause = { $clause }.

# $words are the system's own, which are English on most systems. A translation has its own for the
# usual values of $kind, which are the names in Rust's std::io::ErrorKind.
system-error =
    { $kind ->
       *[other] { $words }
    }
