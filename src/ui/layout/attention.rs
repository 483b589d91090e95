//! Which control has the keyboard and the mouse, and how far each pane has been scrolled.

use bevy_ecs::resource::Resource;

use super::{Layout, Region, Scroller};
use crate::choice::Choice;

#[derive(Resource, Default)]
pub struct Attention {
    focus: Option<String>,
    hover: Option<String>,
    offsets: [f32; Region::ALL.len()],
    pub(super) needs_layout: bool,
}

impl Attention {
    pub fn focus(&self) -> Option<&str> {
        self.focus.as_deref()
    }

    pub fn hover(&self) -> Option<&str> {
        self.hover.as_deref()
    }

    pub fn set_hover(&mut self, id: Option<&str>) {
        self.needs_layout |= self.hover() != id;
        self.hover = id.map(str::to_owned);
    }

    /// Gives a control the keyboard, and scrolls it into sight.
    pub fn set_focus(&mut self, id: Option<&str>, layout: &Layout) {
        if let Some(widget) = id.and_then(|id| layout.widget(id)) {
            let (rect, clip) = (widget.rect, widget.clip);
            let hidden = (rect.max.y + 8.0 - clip.max.y).max(0.0) + (rect.min.y - 36.0 - clip.min.y).min(0.0);
            self.scroll(widget.region, hidden);
        }
        self.needs_layout |= self.focus() != id;
        self.focus = id.map(str::to_owned);
    }

    pub(super) fn offset(&self, region: Region) -> f32 {
        self.offsets[region as usize]
    }

    pub fn scroll(&mut self, region: Region, by: f32) {
        self.offsets[region as usize] = (self.offset(region) + by).max(0.0);
        self.needs_layout = true;
    }

    /// Takes back any scrolling past a pane's end.
    pub(super) fn keep_in_range(&mut self, scrollers: &[Scroller]) {
        for &Scroller { region, hidden, .. } in scrollers {
            if self.offset(region) > hidden + 0.5 {
                self.scroll(region, hidden - self.offset(region));
            }
        }
    }
}
