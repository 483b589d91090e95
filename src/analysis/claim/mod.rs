//! What a screen may say about its numbers. Each claim is chosen by a pure function, and worded afterwards.

pub mod bias_variance;
pub mod cross_validation;
pub mod double_descent;
pub mod early_stopping;
pub mod learning_curve;
pub mod verdict;

/// An error within this ratio of the lowest is about as good.
pub const MARGIN: f64 = 1.25;
/// An error under this share of y's standard deviation is as good as none.
pub const NEGLIGIBLE: f64 = 0.01;

crate::choices! {
    /// The names are those of `headline.claim` in the report.
    pub enum Claim {
        Working = "working",
        HeldBack = "held-back",
        NoCurve = "no-curve",
        NoVerdict = "no-verdict",

        Good = "good",
        Overfit = "overfit",
        Underfit = "underfit",
        SlightlyOverfit = "slightly-overfit",
        SlightlyUnderfit = "slightly-underfit",
        TooFewToTell = "too-few-to-tell",
        Memorised = "memorised",
        NoBetterThanAverage = "no-better-than-average",

        ClearWinner = "clear-winner",
        NoClearWinner = "no-clear-winner",

        Balanced = "balanced",
        HighBias = "high-bias",
        HighVariance = "high-variance",
        Spread = "spread",

        Chosen = "chosen",
        NearlyChosen = "nearly-chosen",
        NotChosen = "not-chosen",
        FinalScore = "final-score",
        NoLongerHonest = "no-longer-honest",
        Trials = "trials",

        MoreDataHelps = "more-data-helps",
        MoreDataWillNotHelp = "more-data-will-not-help",
        NothingToGain = "nothing-to-gain",

        Untrained = "untrained",
        StillLearning = "still-learning",
        Level = "level",
        Memorising = "memorising",
        Unsettled = "unsettled",
        RateTooHigh = "rate-too-high",
        Diverged = "diverged",
        StoppedEarly = "stopped-early",
        StoppedTooSoon = "stopped-too-soon",
        RanToTheEnd = "ran-to-the-end",

        BeforeThreshold = "before-threshold",
        FirstDescent = "first-descent",
        Climbing = "climbing",
        HitsThemAll = "hits-them-all",
        SharedX = "shared-x",
        SecondDescent = "second-descent",
        PastThreshold = "past-threshold",
        WithPenalty = "with-penalty",
        OutOfDigits = "out-of-digits",

        DrawIt = "draw-it",
        TuneIt = "tune-it",
        Revealing = "revealing",
        FoundThePattern = "found-the-pattern",
        ChasedLuck = "chased-luck",
        MissedThePattern = "missed-the-pattern",
        Strayed = "strayed",
    }
}
