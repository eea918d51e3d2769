//! Takes over what earlier releases kept in a tab under names that are no longer written.

use crate::app::board::Desk;
use crate::app::classroom::worksheet::Worksheet;
use crate::app::commons::{Area, Commons};
use crate::app::later::InPlay;
use crate::app::progress;
use crate::formats::{Link, LinkError};

/// Returns the link that the page's fragment stands for.
pub fn from_format_1(fragment: &str, commons: &mut Commons) -> Result<Link, LinkError> {
    let [boards, presented] = ["belongings", "presenting"].map(|name| {
        let value = commons.memory.get(Area::Tab, name).to_owned();
        commons.memory.set(Area::Tab, name, "");
        value
    });
    for link in boards.split(' ').filter_map(|link| link.parse::<Link>().ok()) {
        Desk::adopt(&link, commons);
        Worksheet::adopt(&link, &mut commons.memory);
    }
    InPlay::new(|| progress::take_over_from_tab(commons));
    let mut link: Link = fragment.parse()?;
    link.view.present |= !fragment.is_empty() && presented == fragment;
    Ok(link)
}
