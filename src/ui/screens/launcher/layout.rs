//! Where the logo, the menu and the preview go in a pane of any size.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect, Size};

use crate::ui::widgets::{Logo, Menu, MenuRow, Skin, last_row};

const MENU_WIDTH: u16 = 38;
/// The logo's smaller size just fits in this width.
const PREVIEW: Size = Size::new(42, 15);
const LARGE_PREVIEW: Size = Size::new(64, 26);
const LOWEST_PREVIEW: u16 = 12;
/// In a lower pane, every row is needed for the menu itself.
const FRAMED_HEIGHT: u16 = 9;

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
    pub fn fit(pane: Rect, rows: &[MenuRow], skin: &'a Skin) -> Self {
        if pane.height < FRAMED_HEIGHT {
            return Self {
                menu: pane.centered_horizontally(Length(MENU_WIDTH)),
                ..Self::default()
            };
        }
        let page = Rect { height: pane.height - 1, ..pane };
        // A small preview is made of half blocks.
        let is_wide = is_large(page)
            || (skin.has_half_blocks()
                && page.width >= MENU_WIDTH + PREVIEW.width
                && page.height >= LOWEST_PREVIEW + 2);
        let layout = if is_wide {
            Self::side_by_side(page, rows, skin)
        } else {
            Self::stacked(page, rows, skin)
        };
        Self { footer: last_row(pane), ..layout }
    }

    /// The logo is over both columns if there is room, and else over the preview.
    fn side_by_side(page: Rect, rows: &[MenuRow], skin: &'a Skin) -> Self {
        let (preview, gap) = if is_large(page) { (LARGE_PREVIEW, 4) } else { (PREVIEW, 0) };
        let body_height = Menu::full_height(rows).max(preview.height + 2);
        let top_logo =
            Logo::fitting(Size::new(page.width, page.height.saturating_sub(body_height)), skin)
                .filter(Logo::is_large);
        let heights = [top_logo.as_ref().map_or(0, Logo::height), body_height];
        let [top, body] = Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(page);
        let columns = Layout::horizontal([MENU_WIDTH, preview.width].map(Length));
        let [left, right] = columns.spacing(gap).flex(Flex::Center).areas(body);

        let side_room = Size::new(right.width, right.height.saturating_sub(LOWEST_PREVIEW + 2));
        let side_logo = Logo::fitting(side_room, skin).filter(|_| top_logo.is_none());
        let logo_height = side_logo.as_ref().map_or(0, Logo::height);
        let heights = [logo_height, preview.height.min(right.height - logo_height - 2), 2];
        let [side, preview, remark] =
            Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(right);
        Self {
            logo_area: if top_logo.is_some() { top } else { side },
            logo: top_logo.or(side_logo),
            menu: left.centered_vertically(Length(menu_height(rows, left.height))),
            preview,
            remark,
            ..Self::default()
        }
    }

    fn stacked(page: Rect, rows: &[MenuRow], skin: &'a Skin) -> Self {
        let is_cramped = page.height < Menu::tight_height(rows) + 2;
        let remark_height = match page.width {
            _ if skin.is_plain() => 0,
            MENU_WIDTH.. if is_cramped => 1,
            _ => 2,
        };
        let menu_height = menu_height(rows, page.height - remark_height);
        let logo =
            Logo::fitting(Size::new(page.width, page.height - remark_height - menu_height), skin);
        let heights = [logo.as_ref().map_or(0, Logo::height), menu_height, remark_height];
        let [logo_area, menu, remark] =
            Layout::vertical(heights.map(Length)).flex(Flex::Center).areas(page);
        let menu = menu.centered_horizontally(Length(MENU_WIDTH));
        Self { logo, logo_area, menu, remark, ..Self::default() }
    }
}

fn is_large(page: Rect) -> bool {
    page.width >= 110 && page.height >= 39
}

fn menu_height(rows: &[MenuRow], room: u16) -> u16 {
    let full = Menu::full_height(rows);
    if full <= room { full } else { Menu::tight_height(rows).min(room) }
}
