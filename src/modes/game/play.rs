//! One game, from its first guess to its last score.

use std::sync::Arc;
use std::{fmt, str::FromStr};

use super::round::{ROUNDS, Round, Task};
use super::sketch::{HANDLE_SPACING, KNOTS, Sketch};
use crate::models::polynomial::MAX_DEGREE;
use crate::models::{Errors, Penalty};
use crate::settings::View;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    /// A new game, on this seed.
    Start(u32),
    /// A stretch of a stroke, from one (u, y) to another.
    Stroke((f64, f64), (f64, f64)),
    /// Moves the handle across, and the curve at the handle up.
    Shape(i32, i32),
    Clear,
    /// Reveals the hidden points, or moves to the next round.
    Advance,
}

/// A round that has been revealed.
#[derive(Clone)]
pub struct Scored {
    pub errors: Errors,
    pub score: usize,
    /// As a link keeps it.
    guess: String,
}

#[derive(Clone)]
pub struct Game {
    pub seed: u32,
    pub index: usize,
    pub round: Arc<Round>,
    pub sketch: Sketch,
    /// The degree and λ of a Tune round.
    pub tuned: (usize, f64),
    /// The handle that keys move, once they have been used.
    pub handle: Option<usize>,
    pub results: Vec<Scored>,
}

impl Game {
    pub fn new(seed: u32) -> Self {
        Self::at_round(seed, Vec::new())
    }

    fn at_round(seed: u32, results: Vec<Scored>) -> Self {
        let (index, tuned) = (results.len(), (View::Play.opening_degree(), 0.0));
        Self {
            seed,
            index,
            round: Arc::new(Round::new(seed, index)),
            sketch: Sketch::default(),
            tuned,
            handle: None,
            results,
        }
    }

    pub fn is_revealed(&self) -> bool {
        self.results.len() > self.index
    }

    pub fn is_over(&self) -> bool {
        self.results.len() == ROUNDS
    }

    pub fn handle_u(&self) -> Option<f64> {
        self.handle.map(|handle| Sketch::u_of(handle * HANDLE_SPACING))
    }

    /// The player's curve.
    pub fn guess(&self) -> impl Fn(f64) -> f64 {
        let fit = self.round.design.fit(self.tuned.0, Penalty::Ridge, self.tuned.1);
        move |u| if self.round.task == Task::Draw { self.sketch.at(u) } else { self.round.design.predict(&fit, u) }
    }

    fn guess_text(&self) -> String {
        match self.round.task {
            Task::Draw => self.sketch.to_string(),
            Task::Tune => format!("{}_{}", self.tuned.0, self.tuned.1),
        }
    }

    fn read_guess(&mut self, text: &str) -> Option<()> {
        if self.round.task == Task::Draw {
            return text.parse().ok().map(|sketch| self.sketch = sketch);
        }
        let (degree, lambda) = text.split_once('_')?;
        self.tuned = (degree.parse().ok()?, lambda.parse().ok()?);
        (self.tuned.0 <= MAX_DEGREE && (0.0..=f64::MAX).contains(&self.tuned.1)).then_some(())
    }

    pub fn act(&mut self, action: GameAction) {
        let drawing = self.round.task == Task::Draw && !self.is_revealed();
        match action {
            GameAction::Start(seed) => *self = Self::new(seed),
            GameAction::Stroke(from, to) if drawing => {
                self.sketch.stroke(from, to);
                self.handle = None;
            }
            GameAction::Shape(across, up) if drawing => {
                let handle = self.handle.map_or(0, |handle| handle.saturating_add_signed(across as isize));
                let handle = *self.handle.insert(handle.min(KNOTS / HANDLE_SPACING));
                self.sketch.lift(handle, 0.2 * f64::from(up));
            }
            GameAction::Clear if drawing => (self.sketch, self.handle) = Default::default(),
            GameAction::Advance if drawing && self.sketch.is_empty() => {}
            GameAction::Advance if !self.is_revealed() => {
                let errors = self.round.errors(self.guess());
                self.results.push(Scored { errors, score: self.round.score(errors), guess: self.guess_text() });
            }
            GameAction::Advance if !self.is_over() => {
                *self = Self::at_round(self.seed, std::mem::take(&mut self.results))
            }
            _ => {}
        }
    }
}

/// As text: the seed and each round's guess, joined by `*`. A last `*` means that the round is revealed.
/// The scores are not in it, but worked out again.
impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.seed)?;
        self.results.iter().try_for_each(|result| write!(out, "*{}", result.guess))?;
        match self.guess_text() {
            _ if self.is_revealed() => out.write_str("*"),
            // A dot stands for an empty board, where the text would otherwise end in `*`.
            guess if guess.is_empty() => out.write_str(if self.index == 0 { "" } else { "*." }),
            guess => write!(out, "*{guess}"),
        }
    }
}

impl FromStr for Game {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split('*');
        let mut game = Self::new(parts.next().ok_or(())?.parse().map_err(drop)?);
        for (index, guess) in parts.enumerate() {
            if index > 0 {
                game.act(GameAction::Advance);
            }
            if guess.is_empty() {
                break;
            }
            if index > 0 {
                game.act(GameAction::Advance);
            }
            (game.index == index).then(|| game.read_guess(guess.trim_start_matches('.'))).flatten().ok_or(())?;
        }
        Ok(game)
    }
}
