//! A statement's Markdown. It may be a user's, so it gets no tags, links or images of its own.

use maud::{Markup, PreEscaped};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

pub fn render(markdown: &str) -> Markup {
    let harmless =
        Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
            Event::Html(tags) | Event::InlineHtml(tags) => Some(Event::Text(tags)),
            Event::Start(Tag::Link { .. } | Tag::Image { .. })
            | Event::End(TagEnd::Link | TagEnd::Image) => None,
            other => Some(other),
        });
    let mut page = String::new();
    html::push_html(&mut page, harmless);
    PreEscaped(page)
}

#[test]
fn tags_are_text_and_nothing_is_linked() {
    let page = render("`a<b` <img src=x> [b](javascript:c) ![d](http://e)\n\n<script>f</script>");
    assert_eq!(
        page.into_string(),
        "<p><code>a&lt;b</code> &lt;img src=x&gt; b d</p>\n&lt;script&gt;f&lt;/script&gt;"
    );
}
