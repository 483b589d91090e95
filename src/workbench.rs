//! The whole lab without a window, for reports, exports and tests.

use crate::data::Dataset;
use crate::session::{Now, Session};
use crate::settings::link::{self, Asked};
use crate::settings::{Kind, Settings, View};
use crate::views::action::Action;
use crate::views::{Context, Results};

pub struct Workbench {
    pub settings: Settings,
    pub data: Dataset,
    pub results: Results,
    pub session: Session,
}

impl Workbench {
    /// Longer work is left to do. `entropy` seeds the games that no seed is given for.
    pub fn start(asked: Asked, entropy: u32) -> Self {
        let (mut session, mut settings) = Session::launch(asked, entropy);
        let data = Dataset::new(&settings, None);
        // This one range is not known until the data is.
        if let Some(folds) =
            settings.folds.take_if(|folds| settings.view == View::CrossValidation && *folds > data.most_folds())
        {
            session.notices.push(Kind::Whole(2.0, data.most_folds() as f64, &[]).refusal("folds", &folds.to_string()));
        }
        Self { results: Results::new(&settings, &data), settings, data, session }
    }

    /// With all its results in, and the same every time.
    pub fn open(asked: Asked) -> Self {
        let mut bench = Self::start(asked, 0);
        bench.finish();
        bench
    }

    pub fn at(address: &str) -> Self {
        Self::open(link::read(address))
    }

    pub fn context(&self) -> Context<'_> {
        Context::new(&self.settings, &self.data, &self.results, &self.session.activity)
    }

    fn with_now<T>(&mut self, change: impl FnOnce(&mut Session, &mut Now) -> T) -> T {
        change(&mut self.session, &mut Now { settings: &mut self.settings, data: &self.data, results: &self.results })
    }

    /// Applies the action, and waits for every result.
    pub fn act(&mut self, action: Action) {
        self.begin(action);
        self.finish();
    }

    /// Applies the action and refits, leaving longer work to do.
    pub fn begin(&mut self, action: Action) {
        self.with_now(|session, now| session.apply(action, now));
        self.refit();
    }

    /// Lets time pass, and waits for every result.
    pub fn tick(&mut self, seconds: f64) {
        self.pass(seconds);
        self.finish();
    }

    /// Lets time pass and refits, leaving longer work to do.
    pub fn pass(&mut self, seconds: f64) {
        if self.with_now(|session, now| session.tick(seconds, now)) {
            self.refit();
        }
    }

    fn refit(&mut self) {
        self.data = Dataset::new(&self.settings, Some(&self.data));
        self.results.refit(&self.settings, &self.data, self.session.history.in_gesture());
    }

    pub fn finish(&mut self) {
        self.work(|| true);
    }

    pub fn work(&mut self, has_time: impl FnMut() -> bool) {
        self.results.work(has_time);
        self.with_now(Session::settle);
    }
}
