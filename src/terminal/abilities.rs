//! What the terminal can show, judged from the environment alone.
//!
//! Asking the terminal would cost a round trip, and its answer could be taken for keys.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    Sixteen,
    Palette,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Ascii,
    /// ASCII and [`CONSOLE_GLYPHS`].
    Console,
    Unicode,
}

/// What both the Linux kernel's own font and those of Debian's console-setup have.
const CONSOLE_GLYPHS: &str = "±·•←↑→↓─│┌┐└┘█░";

/// Looks up an environment variable, of which an empty one is as good as none.
type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(super) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether it is the Linux console, also as `linux-16color` or GNU screen's `screen.linux`.
pub(super) fn is_console(env: Environment) -> bool {
    env("TERM").is_some_and(|term| term.split(['.', '-']).any(|part| part == "linux"))
}

impl Colours {
    pub fn detect() -> Self {
        Self::wanted(&variable)
    }

    /// As [`Self::detect`], for a player who insists on colour.
    pub fn detect_some() -> Self {
        Self::supported(&variable).max(Self::Sixteen)
    }

    fn wanted(env: Environment) -> Self {
        if env("NO_COLOR").is_some() { Self::None } else { Self::supported(env) }
    }

    fn supported(env: Environment) -> Self {
        let term = env("TERM").unwrap_or_default();
        let claims_true =
            env("COLORTERM").is_some_and(|claim| claim == "truecolor" || claim == "24bit");
        match term.as_str() {
            _ if term.starts_with("vt") && !term.starts_with("vte") => Self::None,
            _ if term.ends_with("-m") || term.ends_with("-mono") => Self::None,
            "linux" | "ansi" | "cons25" => Self::Sixteen,
            // GNU screen passes on its terminal's claim, and then garbles RGB.
            _ if claims_true && env("STY").is_none() => Self::True,
            "xterm-color" | "rxvt" | "screen" => Self::Sixteen,
            _ if term.ends_with("-16color") || term.ends_with("-8color") => Self::Sixteen,
            _ => Self::Palette,
        }
    }
}

impl Glyphs {
    pub fn detect() -> Self {
        if super::platform::IS_ALWAYS_UNICODE { Self::Unicode } else { Self::of_locale(&variable) }
    }

    fn of_locale(env: Environment) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(env).unwrap_or_default();
        let is_utf8 = locale.to_ascii_lowercase().replace('-', "").contains("utf8");
        match (is_utf8, is_console(env)) {
            (false, _) => Self::Ascii,
            (true, true) => Self::Console,
            (true, false) => Self::Unicode,
        }
    }

    pub fn can_draw(self, text: &str) -> bool {
        match self {
            Self::Ascii => text.is_ascii(),
            Self::Console => text.chars().all(|it| it.is_ascii() || CONSOLE_GLYPHS.contains(it)),
            Self::Unicode => true,
        }
    }

    pub fn choose<'a>(self, unicode: &'a str, ascii: &'a str) -> &'a str {
        if self.can_draw(unicode) { unicode } else { ascii }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn environment(settings: &str) -> impl Fn(&str) -> Option<String> {
        move |name| {
            let mut pairs = settings.split(' ').filter_map(|setting| setting.split_once('='));
            pairs.find(|(key, _)| *key == name).map(|(_, value)| value.into())
        }
    }

    #[test]
    fn colours_follow_the_environment() {
        for (settings, colours) in [
            ("TERM=xterm-256color", Colours::Palette),
            ("TERM=xterm-kitty", Colours::Palette),
            ("TERM=xterm-256color COLORTERM=truecolor", Colours::True),
            ("TERM=screen-256color COLORTERM=truecolor STY=1.pts", Colours::Palette),
            ("TERM=xterm-256color NO_COLOR=1", Colours::None),
            ("TERM=linux", Colours::Sixteen),
            ("TERM=screen", Colours::Sixteen),
            ("TERM=vt100", Colours::None),
        ] {
            assert_eq!(Colours::wanted(&environment(settings)), colours, "{settings}");
        }
    }

    #[test]
    fn the_first_locale_variable_decides_the_glyphs() {
        for (settings, glyphs) in [
            ("LANG=en_GB.UTF-8", Glyphs::Unicode),
            ("LC_CTYPE=C.utf8 LANG=C", Glyphs::Unicode),
            ("LC_ALL=C LANG=en_GB.UTF-8", Glyphs::Ascii),
            ("", Glyphs::Ascii),
            ("TERM=linux LANG=C.UTF-8", Glyphs::Console),
            ("TERM=screen.linux LANG=C.UTF-8", Glyphs::Console),
            ("TERM=linux-16color LANG=C", Glyphs::Ascii),
        ] {
            assert_eq!(Glyphs::of_locale(&environment(settings)), glyphs, "{settings}");
        }
    }
}
