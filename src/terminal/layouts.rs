//! Where the letters of other keyboard layouts are on a QWERTY one.

/// Each layout's characters, and under them the keys in the same places. A character that is also
/// ASCII is left out, since nothing tells which layout it came from.
#[rustfmt::skip]
const LAYOUTS: [(&str, &str); 9] = [
    // Russian.
    ("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    // Ukrainian and Belarusian, where they differ from it.
    ("іїєў", "s]'o"),
    // Greek.
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    // Hebrew.
    ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."),
    // Arabic, then Persian where it differs.
    ("ذضصثقفغعهخحجدشسيبلاتنمكطئءؤرىةوزظ؟", "`qwertyuiop[]asdfghjkl;'zxcvnm,./?"),
    ("یکگچپ", "d;']m"),
    // Korean, two-set.
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ", "qwertyuiopasdfghjklzxcvbnmqwertop"),
    // Thai Kedmanee.
    ("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืทมใ", "qwertyuiopasdfghjklzxcvbnm,."),
    // What Japanese and Chinese input methods make of the vowels and the punctuation.
    ("あいうえお\u{3000}、。ー・", "aiueo ,.-/"),
];

/// The characters that Shift gives on an American keyboard, and the keys that give them.
const SHIFTED: (&str, &str) = ("~!@#$%^&*()_+{}|:\"<>?", "`1234567890-=[]\\;',./");

/// The full-width forms of ASCII, as input methods send them, are this far from it.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

pub fn on_qwerty(character: char) -> Option<char> {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
        _ => LAYOUTS.into_iter().find_map(|layout| look_up(character, layout)),
    }
}

pub fn unshifted(character: char) -> char {
    look_up(character, SHIFTED).unwrap_or(character)
}

/// Whether it is a letter of a script other than Latin.
pub fn is_non_latin(character: char) -> bool {
    character >= '\u{370}' && character.is_alphabetic()
}

fn look_up(character: char, (from, to): (&str, &str)) -> Option<char> {
    from.chars().zip(to.chars()).find(|&(from, _)| from == character).map(|(_, to)| to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_one_place() {
        for (from, to) in LAYOUTS.into_iter().chain([SHIFTED]) {
            assert_eq!(from.chars().count(), to.len(), "{from}");
        }
        for (from, to) in LAYOUTS {
            assert_eq!(from.chars().flat_map(on_qwerty).collect::<String>(), to);
        }
    }
}
