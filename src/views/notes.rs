//! What the plot leaves unsaid about the data, and what can be done about it.

use crate::choice::Choice;
use crate::data::Split;
use crate::data::bundled;
use crate::data::table::Nines;
use crate::models::FamilyName;
use crate::msg;
use crate::settings::{Setting, View};
use crate::text::Message;
use crate::views::Context;
use crate::views::action::Action;
use crate::views::charts::data_axes;
use crate::views::charts::plot::MOST_DRAWN;
use crate::views::content::Button;

impl Context<'_> {
    /// Whether the fit is judged between moments that it knows, though people will read it as a forecast.
    pub(super) fn is_tested_between_dates(&self) -> bool {
        let is_years =
            |name: &str| ["year", "yr", "año", "anio"].iter().any(|word| name.to_lowercase().starts_with(word));
        let is_series = self.data.table().is_some_and(|table| {
            table.x_is_date || table.x_is_time || is_years(&table.x_name) && data_axes::is_year(self, 0.0)
        });
        is_series && self.settings.data.split == Split::Random && !self.data.validation.is_empty()
    }

    /// Why the view does not take the chosen family.
    pub(super) fn family_note(&self) -> Option<Message> {
        let id = if self.settings.view.name == View::EarlyStopping { "note-not-trained" } else { "note-own-model" };
        let family = self.option_label(&Setting::Family(self.settings.model.family));
        (self.settings.model.family != self.family()).then(|| msg!(id, family = family))
    }

    pub(super) fn general_notes(&self) -> Vec<Message> {
        let (data, mut notes) = (self.data, Vec::new());
        if self.family().nature().is_bagged && self.settings.view.name != View::Models {
            notes.push(msg!("note-bagging"));
        }
        let (train, validation) = (data.train.len(), data.validation.len());
        if data.is_thinned() {
            notes.push(msg!("note-well-spread", train = train, validation = validation));
        } else if data.sampled {
            notes.push(msg!("note-sampled", train = train, validation = validation));
        } else if train > MOST_DRAWN {
            notes.push(msg!(if data.is_large() { "note-thinned-locked" } else { "note-thinned" }, drawn = MOST_DRAWN));
        }
        let Some(table) = data.table() else { return notes };
        let name = self.settings.data.name.as_str();
        if bundled::NAMES.contains(&name) {
            notes.extend([msg!(format!("data-{name}-story")), msg!(format!("data-{name}-credit"))]);
        } else {
            notes.extend(table.summary());
        }
        notes.extend(data.codes().map(|codes| codes.note(self.settings.data.nines)));
        let [train, validation, test] = data.split_sizes();
        if validation + test > 0 {
            notes.push(msg!("note-split", train = train, validation = validation, test = test));
            notes.extend((self.settings.data.split == Split::Last).then(|| msg!("note-split-last")));
        }
        notes.extend(self.settings.data.rows.filter(|&rows| rows < train).map(|rows| msg!("note-rows", count = rows)));
        notes.extend(data.copies().map(|copies| msg!("note-copies", count = copies)));
        notes
    }

    /// Where the view does not take the chosen family: to the last that it does take, and back to Fit.
    pub(super) fn family_switch(&self) -> Vec<Button> {
        let taken = FamilyName::ALL.iter().rfind(|&&family| self.settings.view.name.takes(family));
        let Some(&taken) = taken.filter(|_| self.settings.model.family != self.family()) else { return Vec::new() };
        let label =
            crate::say!(self.lang, "switch-family", family = self.option_label(&Setting::Family(taken)).to_lowercase());
        let switch = Button::new("switch-family", label, Action::Set(Setting::Family(taken)));
        vec![switch, self.button("back-to-fit", Action::Set(Setting::View(View::Fit)))]
    }

    /// Switches between the two readings of codes such as −999, if the table has any.
    pub fn codes_button(&self) -> Option<Button> {
        let (id, other) = match self.settings.data.nines {
            Nines::Missing => ("keep-codes", Nines::Keep),
            Nines::Keep => ("drop-codes", Nines::Missing),
        };
        let codes = self.data.codes().filter(|_| self.settings.view.name.shows_data());
        codes.map(|_| self.button(id, Action::Set(Setting::Nines(other))).with_id("codes"))
    }
}
