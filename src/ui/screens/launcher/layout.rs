//! Where the logo, the menu and the preview go in a pane of any size.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};

use crate::ui::screens::preview::Preview;
use crate::ui::widgets::{FRAMED_HEIGHT, Logo, Skin, last_row};

const MENU_WIDTH: u16 = 37;
const LOWEST_PREVIEW: u16 = 12;
const REMARK_HEIGHT: u16 = 2;

/// A part for which there is no room has an empty area.
#[derive(Default)]
pub struct LauncherLayout<'a> {
    pub logo: Option<Logo<'a>>,
    pub logo_area: Rect,
    pub menu: Rect,
    pub preview: Rect,
    pub remark: Rect,
    pub footer: Rect,
}

impl<'a> LauncherLayout<'a> {
    pub fn fit(pane: Rect, rows: u16, skin: &'a Skin) -> Self {
        if pane.height < FRAMED_HEIGHT {
            return Self {
                menu: pane.centered_horizontally(Length(MENU_WIDTH)),
                ..Self::default()
            };
        }
        let page = Rect { height: pane.height - 1, ..pane };
        let (preview, gap) = preview_and_gap(page, skin);
        let remark_height =
            if skin.is_plain() { 0 } else { page.height.saturating_sub(rows).min(REMARK_HEIGHT) };
        let body_height = (rows + remark_height).max(preview.height);
        let logo =
            Logo::fitting(Size::new(page.width, page.height.saturating_sub(body_height)), skin);
        let heights = [logo.as_ref().map_or(0, Logo::height), body_height];
        let [logo_area, body] =
            Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(page);
        let columns = Layout::horizontal([MENU_WIDTH, preview.width].map(Length));
        let [left, preview] = columns.spacing(gap).flex(Flex::Center).areas(body);
        let [menu, remark] =
            Layout::vertical([rows, remark_height].map(Length)).flex(Flex::Center).areas(left);
        Self { logo, logo_area, menu, preview, remark, footer: last_row(pane) }
    }
}

/// The size of the preview, which is nothing in a small pane, and its distance from the menu.
fn preview_and_gap(page: Rect, skin: &Skin) -> (Size, u16) {
    let has_room =
        page.width >= MENU_WIDTH + Preview::SMALL.width + 2 && page.height >= LOWEST_PREVIEW;
    match (page.width, page.height) {
        (110.., 39..) => (Preview::LARGE, 4),
        // A small preview is made of half blocks.
        _ if has_room && skin.has_half_blocks() => (Preview::SMALL, 2),
        _ => (Size::ZERO, 0),
    }
}
