//! What the user is doing, and how each action changes that and the settings.

mod history;
mod import;
mod keys;
pub mod kiosk;
mod launch;
mod lessons;
mod playback;
mod points;

use crate::data::Dataset;
use crate::modes::game::Game;
use crate::modes::lesson::Course;
use crate::settings::looks::Look;
use crate::settings::{Settings, View};
use crate::text::Message;
use crate::views::action::{Action, Dialog, Effect, GameAction};
use crate::views::{Activity, Context, Results, formula, nearest};
use history::History;
pub use import::Import;
use kiosk::Kiosk;

#[derive(Default)]
pub struct Session {
    pub activity: Activity,
    pub course: Option<Course>,
    pub dialog: Option<Dialog>,
    pub notices: Vec<Message>,
    /// The chart that a small screen shows.
    pub chart: usize,
    pub import: Option<Import>,
    pub kiosk: Option<Kiosk>,
    pub history: History,
    /// For the window or the browser to carry out.
    pub effects: Vec<Effect>,
    /// How long the next change of figure should take, if not the usual time.
    pub tween_seconds: Option<f32>,
    /// The settings that a page supplies by itself, which its address need not repeat.
    pub ambient: Settings,
    /// Where fresh games get their seeds.
    entropy: u32,
    grabs: Vec<points::Grab>,
    /// The degree and λ that each view was left at.
    left_at: Vec<(View, usize, f64)>,
    seed_before_play: Option<u32>,
    /// Whether to play the view's animation once its results are in.
    introduce: bool,
}

/// The lab as an action finds it.
pub struct Now<'a> {
    pub settings: &'a mut Settings,
    pub data: &'a Dataset,
    pub results: &'a Results,
}

impl Session {
    fn context<'a>(&'a self, now: &'a Now) -> Context<'a> {
        Context::new(now.settings, now.data, now.results, &self.activity)
    }

    pub fn apply(&mut self, action: Action, now: &mut Now) {
        let action = match action {
            Action::Key(key) => self.key_action(&key, now),
            action => Some(action),
        };
        let Some(action) = action.filter(|action| self.kiosk_allows(action, now.settings)) else { return };
        let before = now.settings.clone();
        let undoable = !matches!(
            action,
            Action::Undo
                | Action::Redo
                | Action::Wake
                | Action::PlayOrPause
                | Action::Game(_)
                | Action::Set("more" | "add" | "at", _)
                | Action::Nudge("at", _)
        );
        self.perform(action, now);
        self.follow(&before, now.settings);
        if undoable && before.view != View::Play {
            self.history.record(before, now.settings);
        }
    }

    fn perform(&mut self, action: Action, now: &mut Now) {
        match action {
            Action::Set(name, text) => self.set(name, &text, now.settings),
            Action::Nudge(name, by) => {
                let (steps, value) = self.context(now).steps(name);
                // From between two steps, the first nudge goes to the nearer one that way.
                let near = nearest(&steps, value);
                let passed = steps.get(near).is_some_and(|step| (step - value) * f64::from(by) > 0.0);
                let place = near.saturating_add_signed((by - by.signum() * i32::from(passed)) as isize);
                if let Some(step) =
                    steps.get(place).or(steps.last()).filter(|&&step| (step - value) * f64::from(by) > 0.0)
                {
                    self.set(name, &step.to_string(), now.settings);
                }
            }
            Action::Choose(degree, lambda) => {
                for (name, text) in
                    [("degree", degree.to_string()), ("lambda", lambda.to_string()), ("at", String::new())]
                {
                    self.set(name, &text, now.settings);
                }
            }
            Action::BeginGesture => self.history.begin_gesture(),
            Action::EndGesture if self.grabs.is_empty() => self.history.end_gesture(),
            Action::NewData => {
                self.let_go();
                now.settings.edits = Default::default();
                now.settings.seed =
                    if now.settings.view == View::Play { self.fresh_seed() } else { now.settings.seed.wrapping_add(1) };
            }
            Action::Reset => {
                self.let_go();
                self.reset(now.settings);
            }
            Action::Undo | Action::Redo => {
                self.let_go();
                self.activity.playing = None;
                self.history.travel(action == Action::Undo, now.settings);
            }
            Action::PlayOrPause => self.play_or_pause(now),
            Action::Hover(hover) => self.activity.hover = hover,
            Action::Point(action) => self.edit(action, now),
            Action::Lesson(action) => self.lesson_action(action, now.settings),
            Action::Game(action) => self.game_action(action, now.settings),
            Action::Show(dialog) => (self.dialog, self.import) = (dialog, None),
            Action::DismissNotice => self.notices.clear(),
            Action::Notify(message) => self.notices = vec![message],
            Action::SwitchChart(chart) => self.chart = chart,
            Action::OpenedTable(name, reading) => self.preview(name, *reading),
            Action::RereadTable(reading) => self.reread(*reading, now.settings),
            Action::Import(action) => self.import_action(action, now.settings),
            Action::OpenedLesson(name, text, tables) => self.start_lesson(name, Some(text), tables, now.settings),
            Action::CopyFormula => self.effects.extend(formula::for_spreadsheet(&self.context(now)).map(Effect::Copy)),
            Action::Do(effect) => self.effects.push(effect),
            Action::Wake => self.wake(now.settings),
            Action::EndGesture | Action::Key(_) => {}
        }
    }

    fn set(&mut self, name: &'static str, text: &str, settings: &mut Settings) {
        if name == "lesson" {
            return self.start_lesson(text.to_owned(), None, Vec::new(), settings);
        }
        let left = (settings.view, settings.degree, settings.lambda);
        if name == "view" {
            self.dialog = None;
        }
        if let Err(refusal) = settings.set(name, text) {
            self.notices = vec![refusal];
            return;
        }
        match name {
            "view" if settings.view != left.0 => self.change_view(left, settings),
            "at" => self.activity.playing = None,
            "degree" if settings.view == View::DoubleDescent => self.activity.playing = None,
            "points" | "rows" if settings.view == View::LearningCurve => {
                (settings.at, self.activity.playing) = (None, None)
            }
            // Where training stops is the switch's to say, not the playhead's.
            "stop-early" if settings.stop_early => (settings.at, self.activity.playing) = (None, None),
            "holdout" | "split" | "nines" | "data" => {
                self.let_go();
                (settings.edits, settings.at, self.dialog) = Default::default();
            }
            _ => {}
        }
    }

    fn change_view(&mut self, left: (View, usize, f64), settings: &mut Settings) {
        self.left_at.retain(|entry| entry.0 != left.0);
        self.left_at.push(left);
        if let Some(&(_, degree, lambda)) = self.left_at.iter().find(|entry| entry.0 == settings.view) {
            (settings.degree, settings.lambda) = (degree, lambda);
        }
        settings.hide.clear();
        settings.seed = self.seed_before_play.take().unwrap_or(settings.seed);
        if settings.view == View::Play {
            self.seed_before_play = Some(std::mem::replace(&mut settings.seed, self.fresh_seed()));
        }
        self.introduce = !settings.reduce_motion;
    }

    fn fresh_seed(&mut self) -> u32 {
        self.entropy = self.entropy.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.entropy % 1_000_000
    }

    /// Back to the view's opening screen. Imported data stays.
    fn reset(&mut self, settings: &mut Settings) {
        let Settings { view, data, x, y, sheet, decimal, dates, nines, table, lesson_tables, seed, .. } =
            settings.clone();
        let opening = Settings {
            view,
            degree: view.opening_degree(),
            data,
            x,
            y,
            sheet,
            decimal,
            dates,
            nines,
            table,
            lesson_tables,
            ..Settings::default()
        };
        let opening =
            Settings { seed: if view == View::Play { seed } else { opening.seed }, ..opening }.displayed_like(settings);
        *settings = self.course.as_ref().map_or(opening.clone(), |course| course.settings_at(settings.step, &opening));
        (self.activity, self.left_at) = Default::default();
    }

    fn game_action(&mut self, action: GameAction, settings: &mut Settings) {
        let Some(game) = &mut self.activity.game else { return };
        let (round, was_revealed) = (game.index, game.is_revealed());
        game.act(action, (settings.degree, settings.lambda));
        if game.index != round {
            (settings.degree, settings.lambda, settings.at) = (View::Play.opening_degree(), 0.0, None);
            (self.activity.playing, self.chart) = (None, 0);
        } else if game.is_revealed() && !was_revealed && !settings.reduce_motion {
            (settings.at, self.activity.playing) = (Some(0), Some(0.0));
        } else if matches!(action, GameAction::Stroke(..)) {
            self.tween_seconds = Some(0.0);
        }
    }

    /// Brings what depends on the settings into line with them.
    fn follow(&mut self, before: &Settings, settings: &mut Settings) {
        if before.view != settings.view {
            self.let_go();
            (self.activity.playing, self.chart) = (None, 0);
        }
        if settings.view != View::Play {
            (self.activity.game, self.seed_before_play) = (None, None);
        } else if self.activity.game.as_ref().is_none_or(|game| game.seed != settings.seed) {
            (self.activity.game, self.activity.playing) = (Some(Game::new(settings.seed)), None);
            (settings.degree, settings.lambda, settings.at) = (View::Play.opening_degree(), 0.0, None);
        } else if self.activity.game.as_ref().is_some_and(Game::is_revealed) {
            (settings.degree, settings.lambda) = (before.degree, before.lambda);
        }
        self.guard_test_set(before, settings);
        self.follow_lesson(before, settings);
    }

    /// Any change to the fit seals the test set again, and each fit that it judges is noted.
    fn guard_test_set(&mut self, before: &Settings, settings: &mut Settings) {
        if settings.open_test && !before.open_test {
            (settings.at, self.activity.playing) = (None, None);
        } else if settings.open_test && before.step == settings.step && Look::of(before) != Look::of(settings) {
            settings.open_test = false;
        }
        settings.record_look();
    }

    /// Call when the results have changed, or have all come in.
    pub fn settle(&mut self, now: &mut Now) {
        self.activity.selected.take_if(|point| now.data.find(*point).is_none());
        if now.settings.view == View::CrossValidation {
            now.settings.folds =
                now.settings.folds.map(|folds| folds.min(now.data.most_folds())).filter(|&folds| folds > 1);
        }
        if now.results.progress.is_some() {
            return;
        }
        if let Some(course) = &mut self.course {
            course.settle(Context::new(now.settings, now.data, now.results, &self.activity));
            now.settings.replies = course.replies();
        }
    }

    /// Lets time pass, for animations and for the kiosk. Returns whether anything on screen changed.
    pub fn tick(&mut self, seconds: f64, now: &mut Now) -> bool {
        let before = now.settings.clone();
        let changed = self.advance_playback(seconds, now) | self.advance_kiosk(seconds, now.settings);
        if changed {
            self.follow(&before, now.settings);
        }
        changed
    }

    /// Whether frames must keep coming for the session's sake.
    pub fn is_animating(&self) -> bool {
        self.activity.playing.is_some() || self.introduce
    }
}
