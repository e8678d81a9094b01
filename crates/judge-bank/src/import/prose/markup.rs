//! Turns the HTML in a text into lines that read well in a terminal. Markdown passes through.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::import::html;

/// Only these are tags: in `0 <n` and `vector<int>`, `<` is text.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    let names = "a|b|blockquote|body|br|caption|code|del|div|em|h[1-6]|head|hr|html|i|img|li|ol|p|pre|\
                 q|script|span|strong|style|sub|sup|table|tbody|td|th|thead|tr|u|ul";
    Regex::new(&format!(r"(?i)<(/?)({names})(\s[^<>]*=[^<>]*)?\s?/?>")).expect("a valid pattern")
});
static SOURCE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"src="(http[^"]*)""#).expect("a valid pattern"));

const DEEPEST_INDENT: usize = 8;

pub fn to_text(markup: &str) -> String {
    let (mut page, mut end) = (Page::default(), 0);
    for parts in TAG.captures_iter(markup) {
        let tag = parts.get(0).expect("the whole match");
        page.write(&markup[end..tag.start()]);
        match (parts[2].to_ascii_lowercase(), parts[1].is_empty()) {
            (name, true) => page.open(&name, tag.as_str()),
            (name, false) => page.close(&name),
        }
        end = tag.end();
    }
    page.write(&markup[end..]);
    page.text
}

#[derive(Default)]
struct Page {
    text: String,
    /// The open lists, each with its count of items if they are numbered.
    lists: Vec<Option<usize>>,
    is_in_paragraph: bool,
    is_in_table: bool,
    is_preformatted: bool,
    is_hidden: bool,
}

impl Page {
    fn write(&mut self, raw: &str) {
        if self.is_hidden {
            return;
        }
        let text = html::text(&raw.replace('<', "&lt;"));
        let flows = self.is_in_paragraph || self.is_in_table || !self.lists.is_empty();
        for letter in text.chars() {
            match letter {
                '\n' | '\t' | ' ' if flows && !self.is_preformatted => self.space(),
                '\n' | '\t' => self.text.push(letter),
                _ if letter.is_whitespace() => self.text.push(' '),
                _ => self.text.push(letter),
            }
        }
    }

    fn open(&mut self, name: &str, tag: &str) {
        match name {
            "li" => self.start_item(),
            "ul" | "ol" => self.lists.push((name == "ol").then_some(0)),
            "br" if self.is_in_table => self.space(),
            "br" | "tr" => self.end_line(),
            "td" | "th" => {
                self.space();
                self.text += "| ";
            }
            // Without a mark, ten to the ninth would read as 109.
            "sup" => self.text.push('^'),
            "sub" => self.text.push('_'),
            "img" => self.text.extend(SOURCE.captures(tag).map(|src| format!("![]({})", &src[1]))),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.end_block();
                self.text += "### ";
            }
            _ => self.switch(name, true),
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "ul" | "ol" => {
                self.lists.pop();
                self.end_block();
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.end_block(),
            _ => self.switch(name, false),
        }
    }

    fn switch(&mut self, name: &str, is_open: bool) {
        match name {
            "p" => self.is_in_paragraph = is_open,
            "table" => self.is_in_table = is_open,
            "pre" => self.is_preformatted = is_open,
            "head" | "script" | "style" => self.is_hidden = is_open,
            "q" => self.text.push('"'),
            _ => {}
        }
        match name {
            "pre" | "table" => self.end_line(),
            "p" | "div" | "hr" | "blockquote" => self.end_block(),
            _ => {}
        }
    }

    fn start_item(&mut self) {
        self.end_line();
        self.text += &"  ".repeat(self.lists.len().saturating_sub(1).min(DEEPEST_INDENT));
        match self.lists.last_mut() {
            Some(Some(count)) => {
                *count += 1;
                self.text += &format!("{count}. ");
            }
            _ => self.text += "- ",
        }
    }

    fn space(&mut self) {
        if !self.text.ends_with([' ', '\n']) {
            self.text.push(' ');
        }
    }

    fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn end_block(&mut self) {
        match self.is_in_table || !self.lists.is_empty() {
            true => self.space(),
            false => self.text += "\n\n",
        }
    }
}
