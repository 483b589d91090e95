app-name = Overfit Lab
language-name = English
number-decimal = .
number-thousands = ,
number-grouped-from = 4
percent = { $value }%
one-of = { $index } of { $all }

## Views and charts

views = Views
view-fit = Fit
view-models = Models
view-bias-variance = Bias and variance
view-cross-validation = Cross-validation
view-learning-curve = Learning curve
view-early-stopping = Early stopping
view-double-descent = Double descent
view-play = Play
chart-data = Data
charts = Charts
training = training
training-brief = training
validation = validation
test = test
true-curve = true curve
model = model
noise = noise
best = best
pinned = pinned
gap = the gap
too-simple = too simple
too-flexible = too flexible
no-points-here = past the training points
earlier-fits = fits to earlier data
invitation = Drag this dot
on-log-scale = { $unit }, log scale
miss-size = miss { $size }
tip-point = x { $x } · y { $y } · miss { $miss }
selected = Selected: a { $set } point, { $place }.
tip-errors = { $at }: training { $train } · validation { $validation }
training-error = Training error
validation-error = Validation error
training-mse = Training MSE
validation-mse = Validation MSE
status-verdict = { $model }. Training error { $train }, validation error { $validation }: the fit { $verdict }. { $headline }
status = { $model }. Training error { $train }, validation error { $validation }. { $headline }
status-training = { $model }. Training error { $train }. { $headline }
claim-working = Working…
why-working = The result will appear in a moment.
claim-held-back = What do you think?
why-held-back = The lesson is holding the verdict back for now.

## Buttons

new-data = New data
new-split = New split
reset = Reset
undo = Undo
redo = Redo
play = Play the animation
pause = Pause
pin = Pin to compare
unpin = Unpin
more-settings = More settings…
fewer-settings = Fewer settings
menu = Menu
close = Close
dismiss = OK
copy = Copy
copied = Copied.
full-screen = Full screen
lower = Lower: { $setting }
raise = Raise: { $setting }
select-point = Select a point
add-point = Add a point
remove = Remove
move-left = Move the point left
move-right = Move the point right
move-up = Move the point up
move-down = Move the point down
too-many-edits = The lab keeps at most { $most } edited points. New data or Reset clears them.
tap-outside = Points go only within the data's own range. “{ $setting }” shows more than that.

## Settings

setting-degree = Degree
setting-family = Kind of model
setting-freedom = Freedom
setting-leaves = Leaves
setting-trees = Trees
setting-rounds = Rounds
setting-neighbours = Neighbours
setting-lambda = Penalty λ
setting-penalty = Kind of penalty
setting-points = Training points
setting-noise = Noise
setting-curve = True curve
setting-holdout = Rows held out
setting-rows = Training rows
setting-split = Which rows are held out
setting-nines = Codes such as −999
setting-extend = Look past the data
setting-add = A tap adds
setting-chart = Error chart
setting-parts = Bias and variance chart
setting-scale = Error axis
setting-error = Error measure
setting-grid = Fits side by side
setting-constraint = The circle and the diamond
setting-probe = Explain the prediction at
setting-size = Picture size
setting-at = Playhead
setting-speed = Speed
setting-folds = Folds k
setting-compare = Show
setting-open-test = Open test set
setting-model = Model
setting-width = Hidden units
setting-rate = Learning rate
setting-optimiser = Optimiser
setting-decay = Weight decay
setting-dropout = Dropout
setting-jitter = Augmentation: jitter x
setting-stop-early = Stop early
setting-patience = Patience
setting-theme = Theme
setting-lang = Language
setting-text-size = Text size
text-sample = Text will be this size.
setting-reduce-motion = Reduce motion
answer-key-switch = Handout with the answer key
setting-sheet = Sheet
setting-x = Column for x
setting-y = Column for y
setting-decimal = Decimal mark
setting-dates = Date order
penalty-ridge = Ridge (L2)
penalty-lasso = Lasso (L1)
family-polynomial = Polynomial
family-spline = Spline
family-neighbours = Neighbours
family-tree = Tree
family-forest = Forest
family-boosting = Boosting
curve-sine = Sine
curve-line = Line
curve-cubic = Cubic
curve-step = Step
curve-runge = Runge
curve-sine-noisy = a noisy wave
curve-line-noisy = a noisy line
curve-cubic-noisy = a noisy cubic
curve-step-noisy = a noisy step
curve-runge-noisy = a noisy peak
curve-sine-plain = a wave
curve-line-plain = a line
curve-cubic-plain = a cubic
curve-step-plain = a step
curve-runge-plain = a peak
add-training = Add ● training
add-validation = ○ validation
chart-degree = by { $knob }
chart-lambda = by λ
chart-trees = by trees
parts-bars = Bars
parts-lines = Lines
parts-lambda = by λ
scale-auto = To suit
scale-log = Log
scale-linear = Linear
error-rmse = RMSE
error-mse = MSE
compare-curve = Scores
compare-map = In detail
compare-trials = 100 data sets
model-network = Neural network
model-polynomial = Polynomial
optimiser-adam = Adam
optimiser-sgd = SGD
theme-light = Light
theme-dark = Dark
theme-contrast = Contrast
decimal-point = Point: 1,234.5
decimal-comma = Comma: 1.234,5
dates-day-first = Day first
dates-month-first = Month first
split-random = At random
split-last = The largest x
nines-missing = Leave out
nines-keep = Keep as data
setting-unknown = “{ $name }” is not a setting.
setting-near-miss = “{ $name }” is not a setting. Did you mean “{ $meant }”?
setting-refused = Cannot use “{ $value }” for { $name }: it takes { $allowed }.
allowed-choice = one of { $names }
allowed-list = any of { $names }, with commas between
allowed-whole = a whole number from { $low } to { $high }
allowed-number = a number from { $low } to { $high }
allowed-from = a number from { $low } up, such as 0.01
allowed-switch = true or false
allowed-text = { $name ->
        [site] an address that starts with https:// or http://
        [game] a game in progress, as Share writes it
        [pin] up to four models' settings, such as degree:1,lambda:0;degree:12
        [size] a width and a height from 200 to 4096 pixels, such as 1200x800
        [looks] looks at the test set, as Share writes them
       *[edits] edits as Share writes them, such as t3_0.5_1.2
    }

## Fit

polynomial-title = A degree-{ $value } curve fitted to { $points ->
        [one] 1 point
       *[other] { $points } points
    }
polynomial-knob = degree
polynomial-named = degree { $value }
polynomial-best = degree { $value }
polynomial-heading = Degree { $value }
polynomial-picked = A polynomial
polynomial-in-full = { $name }
spline-title = A spline with { $value } degrees of freedom, fitted to { $points ->
        [one] 1 point
       *[other] { $points } points
    }
spline-knob = freedom
spline-named = freedom { $value }
spline-best = freedom { $value }
spline-heading = A spline of freedom { $value }
spline-picked = A spline
spline-in-full = spline, { $name }
neighbours-title = { $value ->
        [one] The single nearest
       *[other] The mean of the { $value } nearest
    } of { $points ->
        [one] 1 point
       *[other] { $points } points
    }
neighbours-knob = number of neighbours
neighbours-named = { $value ->
        [one] 1 neighbour
       *[other] { $value } neighbours
    }
neighbours-best = { $value ->
        [one] 1 neighbour
       *[other] { $value } neighbours
    }
neighbours-heading = { $value ->
        [one] 1 neighbour
       *[other] { $value } neighbours
    }
neighbours-picked = Nearest neighbours
neighbours-in-full = { $name }
tree-title = A tree of { $value ->
        [one] 1 leaf
       *[other] up to { $value } leaves
    }, fitted to { $points ->
        [one] 1 point
       *[other] { $points } points
    }
tree-knob = number of leaves
tree-named = { $value ->
        [one] 1 leaf
       *[other] { $value } leaves
    }
tree-best = { $value ->
        [one] 1 leaf
       *[other] { $value } leaves
    }
tree-heading = A tree of { $value ->
        [one] 1 leaf
       *[other] { $value } leaves
    }
tree-picked = A tree
tree-in-full = tree, { $name }
forest-title = A forest with { $value ->
        [one] 1 leaf
       *[other] up to { $value } leaves
    } a tree, fitted to { $points ->
        [one] 1 point
       *[other] { $points } points
    }
forest-knob = number of leaves
forest-named = { $value ->
        [one] 1 leaf
       *[other] { $value } leaves
    }
forest-best = { $value ->
        [one] 1 leaf
       *[other] { $value } leaves
    }
forest-heading = A forest with { $value ->
        [one] 1 leaf
       *[other] { $value } leaves
    } a tree
forest-picked = A forest
forest-in-full = forest of { $trees }, { $name }
boosting-title = { $value ->
        [one] 1 round
       *[other] { $value } rounds
    } of boosting, fitted to { $points ->
        [one] 1 point
       *[other] { $points } points
    }
boosting-knob = number of rounds
boosting-named = { $value ->
        [one] 1 round
       *[other] { $value } rounds
    }
boosting-best = { $value ->
        [one] 1 round
       *[other] { $value } rounds
    }
boosting-heading = { $value ->
        [one] 1 round
       *[other] { $value } rounds
    } of boosting
boosting-picked = Boosting
boosting-in-full = boosting, { $name }
lambda-knob = penalty λ
trees-knob = number of trees
count-of-trees = { $trees ->
        [one] 1 tree
       *[other] { $trees } trees
    }
named-with-lambda = { $name } with λ = { $lambda }
named-lasso = { $name } (lasso)
fitted-to = fitted to
title-by-knob = Error by { $knob }
title-weights = Weights
title-weight-paths = Weights by λ
title-grid = The same points, fitted in several ways
title-constraint = The two weights of degree 2
two-weights = w₁ = { $first }, w₂ = { $second }
no-two-weights = These points do not decide two weights.
equal-error = equal training error
within-the-limit = weights within the penalty's limit
no-penalty = λ = 0
title-nearest = The nearest points
mean-of-nearest = { $count ->
        [one] the nearest is
       *[other] the mean of { $count } is
    } { $value }
title-pulls = Each point's pull
pulls-on = on the prediction at { $x }
title-splits = The tree's splits
leaf-predicts = this leaf predicts { $value }
title-trees = The trees
each-tree = each tree
their-mean = the mean of all
title-still-missed = Still missed
next-tree = next tree, added × { $rate }
largest-weight = largest { $size }
squeezed-scale = squeezed scale
weights-left = { $left } of { $all } left
constant-free = w₀ is not penalised
equation-in-x = The chart's weights are for powers of u, where { $u }.
equation-in-days = Here x counts days from 1970-01-01. The chart's weights are for powers of u, where { $u }.
equation-in-u = Here { $u }.
equation-too-fine = This curve's weights cancel too finely to be written rounded. Copy formula gives it exactly.
u-from-x = u = (x { $shift }) / { $half }
u-between = u runs from −1 at { $first } to 1 at { $last }
copy-formula = Copy formula (x in cell A2)
claim-good = Good fit
claim-overfit = Overfits
claim-underfit = Underfits
claim-slightly-overfit = Overfits slightly
claim-slightly-underfit = Underfits slightly
claim-too-few-to-tell = Too few points to tell
claim-memorised = It has memorised them
claim-no-better-than-average = No better than the average
verdict-word-good = is good
verdict-word-overfit = overfits
verdict-word-underfit = underfits
verdict-word-none = has no verdict
claim-no-verdict = No verdict
claim-no-curve = No curve yet
best-unpenalised = { $name } without λ
compared-ratio = On new points it misses { $ratio } times as far as { $best }.
compared-percent = On new points it misses { $percent }% further than { $best }.
compared-exact = It misses new points that { $best } hits exactly.
why-noise = It has learnt the noise. { $compared }
why-too-close = It follows its training points too closely. { $compared }
why-too-free = It is too flexible for these points. { $compared }
why-too-simple = It is too stiff for the pattern. { $compared }
why-too-flat = The penalty has flattened it. { $compared }
why-no-better-than-average = On new points no curve clearly beats the plain average of y, so no fit counts as good.
why-too-few-to-tell = It misses { $percent }% further than { $best }, but on only { $count } validation points that could be luck.
why-memorised = It has memorised its training points. { $count } validation points are too few to tell whether that does harm.
why-exact = It hits the validation points exactly, though it never saw them.
why-best = Nothing on the chart does better on new points. Picked from many, that error may flatter it.
why-best-and-lucky = Nothing on the chart does better. Picked from many, it beats the noise of { $noise } by luck.
why-cannot-tell = It misses { $percent }% further than { $best }, but these { $count } points cannot tell the two apart.
why-between-dates = { $why } Tested only between known { $kind ->
        [times] times
       *[dates] dates
    }.
why-near-best = On new points it misses at most { $within }% further than the best, which is { $best }.
why-negligible = Its misses on new points are tiny beside the spread of y.
why-at-noise = It has reached the noise level of { $noise }, and dips below it only by luck.
why-no-points = There are no training points. Tap the plot to add some, or press Reset.
why-one-point = One training point fixes only a height. Add another to give the curve a direction.
why-one-x = All the training points share one x, so only their average can be fitted. Move one sideways.
why-no-validation = There are no validation points, so nothing says how the fit does on new ones.
why-few-validation = Judging a fit takes at least { $needed } validation points, and { $count ->
        [one] there is only one
       *[other] there are only { $count }
    }.
why-few-different = Judging a fit takes at least { $needed } validation points. Not counting copies, { $count ->
        [one] there is only one
       *[other] there are only { $count }
    }.
use-points = Try { $count } points
use-all-rows = Train on all the rows
hold-out-more = Hold out more rows
test-forwards = Test on the latest rows
keep-codes = Keep the codes
drop-codes = Leave the codes out
note-undecided = There are more weights than different x, so the data no longer decide the weights. Of the curves that fit equally well, this has the smallest.
note-own-model = Double descent needs more weights than points, so this view uses the polynomial in place of “{ $family }”.
note-not-trained = “{ $family }” is fitted in one go, so it has no training to stop early. This view trains another model instead.
switch-family = Switch to { $family }
back-to-fit = See it in Fit
note-bagging = Each tree is grown on its own bootstrap sample. With so few inputs to choose among, a forest is the same as bagging.
note-few-points = With only { $count } training points, what memorising costs can be too small to see.
note-sampled = This view uses a random sample: { $train } training points and { $validation } validation points.
note-well-spread = This view uses { $train } well-spread training points and { $validation } validation points. With more, the fits would run out of digits.
note-split = Of the rows, { $train } are for training, { $validation } for validation, and { $test } sealed as the test set.
note-split-last = The rows with the largest x are held out, so these are the errors of predicting forwards.
note-rows = Only { $count } of the training rows are used.
note-copies = { $count ->
        [one] 1 row is a copy of another
       *[other] { $count } rows are copies of others
    }. Copies stay in one set and one fold, so no fit is judged on a row that it has seen.
note-codes-missing = { $count ->
        [one] 1 row is left out: it holds
       *[other] { $count } rows are left out: they hold
    } a value such as { $example }, which looks like a code for “missing”.
note-codes-kept = { $count ->
        [one] 1 row is fitted though it holds
       *[other] { $count } rows are fitted though they hold
    } a value such as { $example }, which looks like a code for “missing”.
note-raw-weights = In powers of x this fit needs more digits than a computer keeps, so raw_weights is null. Use formula instead.
note-sample = The refits use a random sample of { $count } training points.
note-thinned = Every point counts in the fit and the errors, but only { $drawn } of each set are drawn.
note-thinned-locked = Every row counts in the fit and the errors, but only { $drawn } of each set are drawn, and they cannot be edited.
details = Details
objective-ridge = Ridge minimises Σ(y − ŷ)² + λ·Σw², leaving out w₀. Here that is { $misses } + { $penalty } = { $total }.
objective-lasso = Lasso minimises Σ(y − ŷ)² + λ·Σ|w|, leaving out w₀. Here that is { $misses } + { $penalty } = { $total }.
condition = The condition number of X is { $x }, and that of X′X is { $squared }. Each power of ten can cost one of a computer's 16 digits, so the lab never forms X′X for the normal equations: it uses QR.

## Models

models-picked = Six kinds of model
title-models = Six kinds of model, each at its best
title-by-training = Validation error
training-error-falling = training error (more flexible →)
each-best = each one's best
lowest-error = Lowest validation
highest-error = Highest validation
lowest = lowest
highest = highest
open-in-fit = { $family }, { $name }: { $errors }
claim-clear-winner = A clear winner
why-clear-winner = One clearly beats all the others here: { $name }, with { $lowest }. The next best has { $next }.
claim-no-clear-winner = No clear winner
why-no-clear-winner = On these { $count } validation points no model clearly beats all the others. Their errors run from { $lowest } to { $highest }.
why-some-behind = On these { $count } points no model clearly beats all the others, but the { $behind ->
        [one] highest error is
       *[other] { $behind } highest errors are
    } clearly worse than the lowest.
why-all-tie = For practical purposes all six tie, with a validation error of about { $lowest }.
note-each-at-its-best = Each one's flexibility was picked on these validation points, so all six errors may flatter.
note-at-the-last-step = Best at the last step that was tried, and so perhaps cut short: { $families }.
tap-to-open = Tap a model to open it in Fit.
both-errors = { $unit }: ● training ○ validation

## Bias and variance

title-redraws = { $model }, fitted to { $count ->
        [one] 1 draw
       *[other] { $count } draws
    } of the noise
title-bootstrap = { $model }, fitted to { $count ->
        [one] 1 resample
       *[other] { $count } resamples
    }
title-decomposition = Expected squared error by { $knob }
title-variance = Variance by { $knob }
refits = Refits shown
bias = bias
bias-squared = Bias²
variance = Variance
noise-squared = Noise²
sum-of-parts = Sum
average-fit = average fit
one-refit = each refit
one-deviation = spread (±1 SD)
lowest-sum = lowest { $total }
tip-parts = bias² { $bias } · variance { $variance }
claim-balanced = Well balanced
why-balanced = Bias², variance and noise² add up to { $total }. The lowest sum is { $least }, at { $best }.
why-both-negligible = Both bias and variance are tiny beside the spread of y.
claim-high-variance = High variance
why-high-variance = Each draw of the noise swings the curve. The sum is { $total }; the lowest is { $least }, at { $best }.
claim-high-bias = High bias
why-high-bias = Even the average fit misses the true curve. The sum is { $total }; the lowest is { $least }, at { $best }.
claim-spread = How far it swings
why-spread = Refits stray from their average by about { $size }. With no true curve, bias cannot be measured.
why-wild-spread = Where rows are few, some refits fly far off: they stray by about { $size }. Bias cannot be measured here.
note-exact = The numbers are exact. The training x stay put, and only the noise is redrawn.
note-simulated = There is no formula for this model, so the numbers are simulated from { $count } draws of the noise.
note-bootstrap = The spread comes from { $count } bootstrap refits: the training points, drawn again with replacement.
note-edited-x-only = Only the x of an edited point matters here, since every y is redrawn around the true curve.

## Cross-validation

title-fold = { $model }, refitted without fold { $fold }
title-forward-fold = { $model }, fitted to the points before fold { $fold }
later-points = not yet seen
title-folds = Score of each fold
title-scores = { $score } by { $knob }
title-single-splits = Single splits
each-split = each of { $count }
one-standard-error = ±1 SE
simplest-within = simplest within 1 SE
best-at-lambda = best: λ = { $lambda }
title-picks = Which { $knob } is picked
title-outcomes = Error on new data
score = Mean fold error
score-absolute = Mean absolute miss
test-error = Test error
sealed = sealed
choose-for-me = Choose for me
held-out = held out
held-out-fold = Fold held out
folds-in-turn = { $count } turns, one a row. Each fits the filled folds, and is scored on the hollow one.
folds-forwards = { $count } turns, one a row. Each fits what came before, and is scored on the hollow fold.
all-points = none
mean = mean { $value }
mean-so-far = mean so far { $value }
median = median { $value }
map-key = { $least } → { $most } or more
this-model = this model
tip-cell = { $name }: { $score }
one-split = one split
k-fold = { $folds }-fold
claim-not-chosen = The folds prefer another
claim-nearly-chosen = Close to the best
why-not-chosen = On points held out in turn, its error is { $score }. The best, { $best }, has { $least }.
claim-chosen = The folds' choice
why-chosen = Nothing on the chart scores below { $least }. New points may score higher or lower: the test set will tell.
claim-final-score = Final score
why-final-score = On { $count } test points that played no part in the fit or the choice, the error is { $error }.
claim-no-longer-honest = No longer honest
why-no-longer-honest = The test set has already judged { $others ->
        [one] another fit
       *[other] { $others } other fits
    }. Choosing after a look fits it too, so this score may flatter.
why-no-test = No rows are held out, so there is no test set.
claim-trials = One split or k folds?
why-trials = Median error on new data: one split { $split_median }, { $folds }-fold { $folds_median }. The worst tenth starts at { $split_worst_tenth } and { $folds_worst_tenth }.
why-few-for-trials = The comparison takes at least { $needed } training points.
note-trials = On each of { $trials } fresh sets of { $points } points, both methods pick a { $knob }, and that model is then refitted on all the points.
note-trials-halves = Each of { $trials } trials picks a { $knob } on a random { $points } of the training points, and is scored on others.
note-trials-forwards = Each of { $trials } trials picks a { $knob } on a random { $points } of the training points, and is scored on the latest tenth, which none of them sees.
note-forward-folds = Each fold is predicted only from the points before it, so the first stretch is never held out.
note-leave-one-out = With one point in each fold, the score is a mean absolute error, not an RMSE.
note-some-folds = There are so many folds that a random { $count } of them are scored.
note-folds-undecided = Without a fold there are more weights than points, so the data no longer decide the weights. The smallest that fit are used.

## Learning curve

title-by-points = Error by number of training points
points-used = Training points used
band = median and 10–90%
claim-more-data-helps = More data will help
why-variance-fades = The typical error is { $here } with { $few } points and { $there } with { $many }. More points steady the fit.
why-penalty-fades = The typical error is { $here } with { $few } points and { $there } with { $many }. More points steady it and outweigh λ.
why-bias-fades = The typical error is { $here } with { $few } points and { $there } with { $many }. More points let it follow the pattern more closely.
why-more-rows = On average, validation error falls from { $here } with { $few } rows to { $there } with all { $many }.
why-last-doubling = Going from { $few } rows to { $many } took the average error from { $here } to { $there }. Each doubling usually gains less.
claim-more-data-will-not-help = More data will not help
why-bias-stays = The typical error is { $here } with { $few } points and still { $there } with { $many }. What is above the noise is bias.
why-variance-stays = The typical error is { $here } with { $few } points and still { $there } with { $many }. It averages too few to lose their noise.
why-near-noise = The typical error is { $here } with { $few } points and { $there } with { $many }, near the noise level of { $noise }.
why-rows-level = The average error is { $here } with { $few } rows and { $there } with { $many }, so these rows show little to gain.
claim-nothing-to-gain = Nothing left to gain
why-nothing-to-gain = With { $few } points the typical error is { $here }, which is tiny beside the spread of y.
mean-of-orders = mean of { $count } row orders
note-validation-size = In this view the validation set has { $count } points.
note-band = The bands, the thin lines and the headline's typical error come from { $count } fresh data sets.
note-row-orders = The thick lines take the rows in one order. The headline goes by the mean validation error over { $count } random orders.

## Early stopping

title-network = A network of { $width } hidden units at epoch { $epoch }
network-picked = A neural network
title-network-weights = The network
thicker-is-larger = thicker: a larger weight
prediction = prediction
title-descent = Degree { $degree } by gradient descent, at epoch { $epoch }
epoch = Epoch
unit-epoch = epoch
unit-round = round
exact-solution = exact solution
pinned-run = pinned: { $settings } (thin: training)
patience-ends = patience ran out
try-rate = Try a learning rate of { $rate }
claim-untrained = Not trained yet
why-untrained = These are the starting weights. Press ▶ to train them.
why-no-rounds = Before any round, it predicts the plain average. Press ▶ to add trees.
claim-still-learning = Still learning
why-still-learning = Validation error has come down from about { $then } at { $unit } { $halfway }.
why-learning-to-the-end = The run ends before validation error has levelled off. At { $unit } { $halfway } it was about { $then }.
claim-level = Near its best so far
why-level = Validation error is about { $now }. The lowest so far is { $least }, at { $unit } { $best }.
why-no-progress = So far it fits the training points about as well as a flat line, or worse.
claim-memorising = Memorising
why-memorising = Since { $unit } { $best } training error has fallen, but validation error has risen from { $least } to about { $now }.
claim-unsettled = Above its best
why-unsettled = Validation error is about { $now }, up from { $least } at { $unit } { $best }. It may be a swing, and not memorising.
claim-rate-too-high = The rate is too high
why-rate-too-high = At a rate of { $rate } the steps overshoot. Training error has been as high as { $peak }.
claim-stopped-too-soon = Stopped with little learnt
why-stopped-too-soon = The best validation error came at { $unit } { $best }, before training had clearly beaten a flat line.
claim-stopped-early = Stopped early
why-stopped-early = Patience ran out at { $unit } { $epoch }, so the model of { $unit } { $best } is back. Validation error is { $least }.
claim-ran-to-the-end = Ran to the end
why-ran-to-the-end = Patience never ran out. The model of the best { $unit }, { $best }, is kept: validation error is { $least }.
claim-diverged = Training blew up
why-diverged = At a rate of { $rate } each step overshoots by more than the last, so the run was stopped at epoch { $epoch }.
note-exact-solution = The exact ridge solution has training error { $train } and validation error { $validation }.

## Double descent

title-legendre = Legendre coefficients
threshold = weights = points
threshold-of-x = weights = different x
legendre-ridge = Ridge on the Legendre coefficients
without-lambda = validation without λ
a-little-lambda = Add a little λ
claim-first-descent = The first descent
why-first-descent = More weights still help. Validation error has fallen from { $then } at degree { $earlier } to { $now }.
claim-climbing = Climbing
why-climbing = With more weights, validation error has risen from { $then } at degree { $earlier } to { $now }.
claim-before-threshold = Before the threshold
why-before-threshold = There are still fewer weights than points. Validation error is { $now }; degree { $best } has { $least }.
claim-hits-them-all = At the threshold
why-hits-them-all = With { $weights } weights for { $weights } different x, just one curve hits them all. Validation error is { $now }.
claim-shared-x = At the threshold
why-shared-x = No curve can hit points that share an x. This one meets their mean at each of { $weights } x. Validation error is { $now }.
claim-second-descent = The second descent
why-second-descent = Of the curves that fit equally well, the smallest is taken. Error has fallen from { $then } at degree { $earlier } to { $now }.
claim-past-threshold = Past the threshold
why-past-threshold = Many curves fit equally well, and the smallest is taken. Validation error is { $now }; degree { $best } has { $least }.
why-worse-past-threshold = Many curves fit equally well, but even the smallest has validation error { $now }. At the threshold it was { $spike }.
claim-with-penalty = With a penalty
why-with-penalty = Where weights equal points, validation error is { $spike } with this λ, and { $without } without it.
why-only-with-penalty = Validation error is { $now }. Without λ, the fit at the threshold runs out of digits.
claim-out-of-digits = Out of digits
why-out-of-digits = The x lie so close that this fit would be rounding error, so it is not drawn. Spread them, or raise λ.
note-out-of-digits = Degrees whose fit would be rounding error are left blank.
note-legendre = The basis decides the second descent. “Smallest” here means the smallest Legendre coefficients; with plain powers of x the error does not come back down.
note-legendre-penalty = Here λ penalises the Legendre coefficients, apart from the constant.

## Play

title-park = Visitors in the park through the day
round = Round
total-score = Your points
counts = yesterday's counts
hidden-counts = other days
real-pattern = the real pattern
your-curve = your curve
draw-hint = Draw your curve here, from left to right
claim-draw-it = Draw it
why-draw-it = Each dot is a count from yesterday, and is a bit off by chance. Draw the curve you expect on other days.
claim-tune-it = Tune it
why-tune-it = Make the curve follow the day's real pattern, without chasing every dot.
claim-revealing = Here come the other days…
why-raining = How close are they to your curve?
bendiness = How bendy
calm = How calm
shape-help = Or tap where the curve should go, or shape it with these:
shape-left = Move the handle left
shape-right = Move the handle right
shape-up = Raise the curve at the handle
shape-down = Lower the curve at the handle
reveal = Check it!
clear = Clear
next-round = Next round
play-again = Play again
you = You
straight-line = Straight line
joined-dots = Join the dots
computer = Computer's pick
points-won = { $score ->
        [one] 1 point
       *[other] { $score } points
    }
why-found-the-pattern = You found the pattern! You were off by about { $yours } visitors, and the best possible was { $best }.
why-chased-luck = You chased yesterday's luck. On other days you were off by about { $yours } visitors; { $best } was possible.
why-missed-the-pattern = You missed part of the pattern, and were off by about { $yours } visitors; { $best } was possible.
why-strayed = You stayed near the dots but strayed elsewhere: off by about { $yours } visitors, where { $best } was possible.
game-over = That was the last round. You won { $total } of { $most } points.

## Data

data = Data
open-table = Open a file…
open-table-how = Or drop a file here, or paste a table: CSV, TSV, text, xlsx, xls or ods. It never leaves this device.
open-table-paste = CSV, TSV, text, xlsx, xls or ods. You can also paste a table. It never leaves this device.
preview = Your table
pasted = pasted table
use-table = Use this data
column-number = Column { $number }
reading = Reading…
search = Search by name or number
names-found = Showing { $listed } of { $all }.
columns-taken = x is “{ $x }” and y is “{ $y }”. { $used } rows used, { $left } left out.
remark-summary-rows = { $count ->
        [one] The last row is
       *[other] The last { $count } rows are
    } left out as a summary of those above.
remark-row-names = The header is one name short, so the first column is taken for row names.
remark-unnamed-columns = The header has no name for the last { $count ->
        [one] column
       *[other] { $count } columns
    }.
remark-sideways = The table lies on its side, so each line is taken for a column.
in-file = { $file }: { $cause }
at-line = line { $line }: { $cause }
data-not-here = The data file “{ $file }” is not in this link. Open it from Data.
data-generated = Made-up points
data-real = Real data
data-co2-story = CO₂ at Mauna Loa, 1959–2001: a steady climb. Look past the data to see where each polynomial thinks it goes.
data-co2-name = CO₂ at Mauna Loa
data-co2-credit = Data: Keeling and Whorf (2004), Scripps Institution of Oceanography; yearly means.
data-engel-story = Engel's 235 Belgian households, 1857: richer ones spend more on food, and one is far richer than the rest.
data-engel-name = Engel's households
data-engel-credit = Data: Ernst Engel, as given by Koenker and Bassett (1982).
data-nile-story = The Nile at Aswan, 1871–1970: its flow drops once, near 1898. The rest is noise that a flexible model will chase.
data-nile-name = the Nile's flow
data-nile-credit = Data: as given by G. W. Cobb (1978).
data-okun-story = Okun's law in the US, 1959–2009: in a quarter when the economy grows fast, unemployment falls. It is nearly a straight line, with much noise to overfit.
data-okun-name = growth and jobs
data-okun-credit = Data: Federal Reserve Bank of St. Louis (FRED) and US Bureau of Labor Statistics.
data-sunspots-story = Sunspots, 1700–2008: an 11-year cycle that no polynomial here can follow.
data-sunspots-name = sunspots
data-sunspots-credit = Data: US National Geophysical Data Center.
column-year = year
column-co2 = CO₂ (ppm)
column-income = income (francs)
column-food = spent on food (francs)
column-flow = yearly flow (10⁸ m³)
column-growth = real GDP growth in a quarter (%)
column-jobless = change in unemployment (points)
column-sunspots = sunspot number

## Share

share = Share
copy-link = Copy link
copy-command = Copy command
show-qr = QR code
scan = Scan to open this screen
too-long-for-qr = This link is too long for a QR code that a class could scan.
no-site = This command opens the same screen. A link and a QR code need the lab's web version: its manual says how to publish one.
link-data-too-large = “{ $file }” is too large for a link. Send the file as well: the link alone opens without it.
link-holds-data = This link holds your data from “{ $file }”. Anyone who has the link can read it.
link-lesson-too-large = The lesson is too large for a link. Send its file as well.
link-damaged = This link is damaged, so its data, edits and lesson file cannot be opened. It may have been cut short or changed.
save-picture = Save a picture
charts-alone = The whole view, or only the charts that you pick:
whole-view = Whole view
usual-size = Usual size
figure-data = Data
figure-grid = Grid
figure-errors = Errors
figure-weights = Weights
figure-constraint = Limits
figure-inside = Inside
figure-splits = Splits
figure-map = Map
figure-folds = Folds
figure-picks = Picks
figure-outcomes = Outcomes
take-away = Take it further
save-svg = SVG
save-png = PNG
save-pdf = PDF
save-gif = Animated GIF
save-csv = The points and the fit, as CSV
save-html = A web page to print
save-handout = A handout to print
save-py = Save
saved = Saved { $file }.
python = A Python script
python-title = Made by Overfit Lab. It needs { $needs }.
python-u = The models work in u, which is x rescaled to run from -1 to 1.
python-dates = x counts days from 1970-01-01.
python-times = x is a time, in days.
python-predicts = To predict at new x, name them after the script, or call predict(x).
python-trained = The weights that the lab's own run reached at the epoch on screen.
answer-key = Answer key
one-solution = One solution: { $settings }.
export-unknown = Cannot write a “.{ $extension }” file. The name must end in one of { $names }.
no-such-chart = This view has no chart “{ $name }” with these settings. It has { $names }.
export-failed = The export failed: { $cause }
cannot-read = Cannot read “{ $file }”: { $cause }
file-changed = The file has changed since it was opened, and this is still its earlier content. Open it again to see the change.
cannot-write = Cannot write “{ $file }”: { $cause }
would-overwrite = “{ $file }” is the file that the lab was given to read. Choose another name.
read-only = “{ $file }” is read-only. Choose another name.
not-a-file = “{ $file }” exists, and is not an ordinary file. Choose another name.
tools-unavailable = The part of the lab that reads and writes files could not be loaded. Check the connection and try again.

## Lessons

lessons = Lessons
lesson-overfitting = Overfitting, step by step: 10 to 15 minutes.
lesson-models = Six kinds of model, and how to read two error curves: about 10 minutes.
lesson-interview = Interview practice: seven questions, each with a demonstration.
open-lesson = Open a lesson file…
open-lesson-how = Teachers can write their own. The teaching manual shows how.
step-of = Step { $step } of { $steps }
next = Next
back = Back
skip = Skip
finish = Finish
show-answer = Show the answer
see-options = See the options ▼
show-me = Show me
restore-step = Restore this step
leave-lesson = Leave the lesson
strayed = The lab has changed, so this text may no longer describe it.
task-done = Done.
task-impossible = On these points no setting can meet this step's task. Draw new data, or skip it.
summary = Your answers
summary-total = { $right } of { $all } right, on data set { $seed }.
summary-line = { $step }. { $title }: { $result }
summary-right = ✓ { $answer }{ $tries ->
        [one] {""}
       *[other] {" "}(try { $tries })
    }
summary-wrong = ✗ { $answer }
summary-done = ✓ done
summary-skipped = skipped
copy-summary = Copy
retry = Retry missed
start-again = Start again
lesson-unknown = There is no lesson “{ $name }”. Name a .toml file, or one of { $names }.
lesson-too-large = A lesson file may hold at most 1 MB.
lesson-needs-table = This lesson needs the table “{ $file }”. Open it from Data.
lesson-needs-columns = This lesson needs the table “{ $file }”, with “{ $x }” as x and “{ $y }” as y. Open it from Data.
lesson-syntax = This is not valid TOML: { $cause }
lesson-misfit = This does not fit a lesson: { $cause }
lesson-missing = “{ $name }” is missing here.
lesson-unknown-part = Cannot highlight “{ $name }”. Name a setting, or one of { $names }.
lesson-unknown-number = There is no number “{ $name }” here. The numbers are { $names }.
lesson-bad-change = In “{ $text }”, write each change as name=value, with spaces between changes.
lesson-open-brace = A brace is opened and never closed.
lesson-not-in-step = A step cannot set “{ $name }”.
lesson-wants-seconds = This must be a number of seconds from 0.5 to 3600.
lesson-wants-condition = This must be true, false, or a condition in quotation marks.
lesson-wants-steps = A lesson has from 1 to 200 [[step]] tables.
lesson-wants-options = A question has from 2 to 8 options, and at least one needs “right”.
lesson-wants-using = “using” names one or two of { $names }.

## Kiosk

touch-to-start = Touch to try it yourself
kiosk-hint = Drag a dark dot and watch the curve. Then slide the top control to the right and drag it again.
still-there = Still there?
still-here = Yes, carry on
countdown = The lab starts afresh in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.

## Help

help = Help
help-touch = Drag a point to move it, tap it to select or remove it, and tap empty space to add one. Tap a chart to go to that setting. Grey margins lie beyond the outermost training points.
help-keys =
    Key = What it does
    ← → = Flexibility, or lesson step
    ↑ ↓ = Penalty λ
    N, R = New data, Reset
    Ctrl+Z, Ctrl+Y = Undo, redo
    Space = Play or pause
    P, Shift+P = Select the next or previous point
    Arrows, Delete = Move or remove that point
    A = Add a point
    PgDn, PgUp = Next or previous lesson step
    Tab, Enter = Go to a control, press it
    F, Esc, ? = Full screen, close, this sheet

## The command line

command-lab = See overfitting. With no command, opens the lab.
command-report = Print a view's numbers
command-export = Write a view as .svg, .png, .pdf, .gif, .csv, .py or .html
columns-without-data = Columns, a sheet or a format were named, but no file. Name it with --data.
not-a-link = “{ $text }” is not a command or a link. The commands are report and export, and a file goes after --data.
no-display = Cannot open a window: there is no display, or no usable graphics driver. The commands “overfit-lab report” and “overfit-lab export” work without a display or graphics.
flag-link = A link from Share, in quotation marks
flag-json = Print one JSON object
flag-output = The file to write; its extension chooses the format
flag-view = The view
flag-family = The kind of model
flag-degree = The polynomial's degree (above 12 only in double-descent)
flag-freedom = A spline's degrees of freedom
flag-neighbours = How many nearest points are averaged
flag-leaves = The most leaves of a tree, or of each tree in a forest
flag-trees = The trees in a forest
flag-rounds = The rounds of boosting
flag-lambda = The strength of the penalty
flag-penalty = The kind of penalty
flag-points = Generated training points
flag-noise = The noise's standard deviation
flag-curve = The true curve
flag-seed = Fixes the data, the splits and the game
flag-data = A table file, or co2, engel, nile, okun or sunspots
flag-x = The column for x, by name or number
flag-y = The column for y, by name or number
flag-sheet = A workbook's sheet, by name or number
flag-decimal = The file's decimal mark
flag-dates = The file's date order
flag-nines = What codes such as −999 are
flag-split = Which rows are held out, at random or those with the largest x
flag-rows = How many of a table's training rows to use
flag-holdout = The share of rows kept from the fit
flag-extend = How far the plot goes past the data, in data widths
flag-edits = Points edited by hand, as Share writes them
flag-add = The set that a tap adds to
flag-chart = What the Fit view plots error against
flag-parts = Bias and variance as bars, as lines, or as lines against λ
flag-scale = The error axis
flag-error = How errors are shown
flag-grid = Give each fit a plot of its own
flag-constraint = Show the ridge and lasso limits on two weights
flag-probe = Where a prediction is explained, from the left of the data to the right
flag-at = The playhead (refit, fold, size or epoch)
flag-speed = The animation's speed
flag-folds = Cross-validation folds
flag-compare = Scores with their standard errors, the map and each fold, or one split against k-fold
flag-open-test = Open the test set
flag-pin = Up to four models to compare with, such as degree:1,degree:12
flag-model = What gradient descent trains
flag-width = The network's hidden units
flag-rate = The learning rate
flag-optimiser = The optimiser
flag-decay = Weight decay
flag-dropout = The share of hidden units dropped
flag-jitter = The standard deviation of the noise added to inputs
flag-stop-early = Stop early, and restore the best weights
flag-patience = Epochs or rounds to wait for a better validation error
flag-more = Show More settings
flag-hide = Parts to keep out of sight
flag-figure = Export only these charts
flag-size = A picture's pixels, such as 1200x800
flag-lesson = overfitting, models, interview or a .toml file; in a kiosk, the attract loop
flag-step = The lesson's step
flag-replies = A learner's answers, as the page's address keeps them
flag-show-me = Turn on the step's demonstration
flag-retry = Go only through the missed questions
flag-earlier-replies = The answers to lessons that were left, as the page's address keeps them
flag-game = A game in progress, as links keep it
flag-looks = The fits that the test set has judged, as links keep them
flag-answers = Add the answer key to a handout
flag-theme = The colours
flag-lang = The language
flag-text-size = Enlarges text and controls
flag-reduce-motion = Turn animation off
flag-embed = Trim the lab for a course page
flag-kiosk = Run as a kiosk
flag-idle = Seconds without input before a kiosk's countdown
flag-screen = A kiosk screen's diagonal in inches
flag-site = The address of the web version, for Share's links

## Reading a table

table-empty = There are no rows of data to read.
table-unknown-format = This file is not a table that can be read. Save it as CSV (UTF-8), or as an xlsx, xls or ods workbook.
table-is-steps = This is a lesson, not a table. Rename it so that its name ends in .toml.
table-bad-workbook = This file is damaged, or is not an xlsx, xls or ods workbook. Save it again as xlsx or CSV.
table-password = This workbook has a password. Save a copy without one.
table-too-large = The file is too large: the limit is { $megabytes } MB (unpacked, for a workbook).
table-too-many-cells = This sheet spans more than { $limit } cells. Delete any far-off cells, or save it as xlsx or CSV.
table-too-many-rows = The table is too long: the limit is { $limit } rows.
table-too-many-columns = Line { $line } has too many columns: the limit is { $limit }.
table-long-row = Line { $line } is too long: a row may have { $columns } columns and about { $kilobytes } kB. Look there for a quotation mark that is never closed.
table-open-quote = Line { $line } opens a quotation mark that is never closed.
table-uneven-row = Line { $line } has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but the table has { $expected ->
        [one] 1 column
       *[other] { $expected } columns
    }. Put quotation marks around a value that holds the separator, and write NA for a missing one.
table-no-sheet = There is no sheet “{ $name }”. The sheets are { $sheets }.
table-no-column = There is no column “{ $name }”. The columns are { $columns }.
table-two-columns = Two columns of numbers are needed, but { $count ->
        [one] only one was
       *[other] none were
    } found. The columns are { $columns }.
table-one-column = One column is not enough: “{ $value }” on line { $line } looks like one number with a decimal comma. Add a column for x. If these are two columns, name both, or choose the decimal point (--decimal point).
table-few-rows = At least two rows need values in both “{ $x }” and “{ $y }”, but { $count ->
        [one] only one has
       *[other] none have
    } them.
table-same-x = Every x in column “{ $column }” is the same, so there is no curve to fit.
table-not-a-number = Line { $line }, column “{ $column }”: “{ $value }” is not a number.
table-not-a-date = Line { $line }, column “{ $column }”: “{ $value }” is not a date.
table-not-a-time = Line { $line }, column “{ $column }”: “{ $value }” is not a time.
table-no-year = Line { $line }: dates such as “{ $value }” seem to be days with no year. Add the year.
table-huge-number = Line { $line }, column “{ $column }”: “{ $value }” is too large. Values must lie between −1e100 and 1e100.
table-ambiguous-number = Line { $line }, column “{ $column }”: “{ $value }” is ambiguous, because its mark could set off decimals or thousands. Choose the decimal mark in the preview, or pass --decimal point or --decimal comma.
table-ambiguous-date = Line { $line }, column “{ $column }”: “{ $value }” is ambiguous, because the day or the month could come first. Choose the date order in the preview, or pass --dates day-first or --dates month-first.
table-mixed-numbers = Line { $line }, column “{ $column }”: “{ $value }” has a different decimal mark from “{ $other }” on line { $other_line }. Use the same one in the whole column.
table-mixed-dates = Line { $line }, column “{ $column }”: “{ $value }” has its day and month in a different order from “{ $other }” on line { $other_line }. Use the same order in the whole column.
table-against-decimal = Line { $line }, column “{ $column }”: “{ $value }” is not a number with the chosen decimal mark. Choose the other one (--decimal).
table-against-dates = Line { $line }, column “{ $column }”: “{ $value }” is not a date in the chosen order. Choose the other one (--dates).
