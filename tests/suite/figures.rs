//! The figures for a lecture.

use overfit_lab::export::render;
use overfit_lab::figure::{Chart, Shape};
use overfit_lab::math::{mean, standard_deviation};
use overfit_lab::settings::{Pins, link};
use overfit_lab::views::action::Format;

use crate::math::oracle::assert_close;
use crate::rig::{Rig, at, report};

fn chart(address: &str, place: usize) -> Chart {
    at(address).context().content().charts.remove(place)
}

fn svg(address: &str) -> String {
    String::from_utf8(render(Format::Svg, at(address)).unwrap()).unwrap()
}

#[test]
fn up_to_four_pins_are_drawn_and_marked_on_the_error_chart() {
    let count = |text: &str| text.parse::<Pins>().map(|pins| pins.0.len());
    assert_eq!(
        ["degree:1,lambda:0", "degree:1;degree:3", "degree:1,degree:9,family:tree,leaves:2"].map(count),
        [Ok(1), Ok(2), Ok(3)]
    );
    assert_eq!(
        ["degree:3,leaves:8,neighbours:1,freedom:30", "leaves:8,family:forest,trees:3"].map(count),
        [Ok(4), Ok(1)]
    );
    assert!(count("degree:1,degree:2,degree:3,degree:4,degree:5").is_err());
    let mut rig = Rig::new("?degree=1");
    for degree in [2, 6, 12, 3] {
        rig.press("panel/pin");
        rig.act([crate::rig::set("degree", degree)]);
    }
    let (all, charts) = (report(&crate::rig::reloaded(&rig.lab).context()), &rig.screen().charts);
    assert!(rig.layout().widget("panel/pin").is_none());
    for (pin, degree) in [1, 2, 6, 12].into_iter().enumerate() {
        assert_eq!(all["pinned"][pin]["validation_rmse"], all["by_degree"][degree]["validation_rmse"]);
        let find = |chart: usize, name| charts[chart].marks.iter().find(|mark| mark.key == (name, pin).into()).unwrap();
        assert_eq!(find(0, "pinned").ink, find(1, "pin").ink);
        assert_close(charts[1].x.value(find(1, "pin").points[0][0]), degree as f64, 1e-5, pin);
    }
    assert_eq!(report(&at("?family=tree&pin=degree:1").context())["pinned"][0]["family"], "polynomial");
}

#[test]
fn an_axis_of_mse_is_linear_in_the_square_and_lessons_keep_rmse() {
    let (address, lab) = ("?scale=linear&error=mse", at("?scale=linear&error=mse"));
    let (errors, rmse) = (chart(address, 1), lab.context().facts().get("validation"));
    let tick = errors.marks.iter().find(|mark| matches!(mark.shape, Shape::YTick(_)) && mark.text == "0.1").unwrap();
    let point = errors.marks.iter().find(|mark| mark.key == ("validation", 4).into()).unwrap();
    assert_close(0.1 * f64::from(point.points[0][1] / tick.points[0][1]), rmse * rmse, 1e-5, "place");
    assert_eq!(lab.context().content().readouts[1].value, lab.context().lang.number(rmse * rmse));
    assert_eq!(rmse, at("").context().facts().get("validation"));
}

#[test]
fn a_linear_axis_shows_the_u_whatever_the_datas_units() {
    for data in
        ["", "data=co2", "data=engel&family=tree", "data=nile&family=boosting", "points=140&family=spline&error=mse"]
    {
        let best = chart(&format!("?scale=linear&{data}"), 1)
            .marks
            .into_iter()
            .find(|mark| mark.key == ("validation", 0).into())
            .unwrap();
        let lowest = best.points.iter().map(|point| point[1]).fold(1.0, f32::min);
        assert!((0.1..0.7).contains(&lowest), "{data}: {lowest}");
    }
}

#[test]
fn the_lines_of_bias_and_variance_cross_and_add_up() {
    for parts in ["lines", "lambda"] {
        let lines = chart(&format!("?view=bias-variance&degree=9&parts={parts}"), 1);
        let line = |name| {
            lines
                .marks
                .iter()
                .find(|mark| mark.key == (name, 1).into())
                .unwrap()
                .points
                .iter()
                .map(|point| lines.y.value(point[1]))
        };
        let [bias, variance, sum]: [Vec<f64>; 3] =
            ["bias-squared", "variance", "sum-of-parts"].map(|name| line(name).collect());
        assert!((bias[0] > variance[0]) != (bias.last() > variance.last()), "{parts}");
        assert_close(sum[5], bias[5] + variance[5] + 0.0625, 1e-5, parts);
    }
    let (by_lambda, direct) = (
        report(&at("?view=bias-variance&parts=lambda").context()),
        report(&at("?view=bias-variance&lambda=10").context()),
    );
    let last = by_lambda["bias_variance_by_lambda"].as_array().unwrap().last().unwrap();
    assert_close(
        last["variance"].as_f64().unwrap(),
        direct["bias_variance"][10]["variance"].as_f64().unwrap(),
        1e-12,
        "λ = 10",
    );
}

#[test]
fn the_error_bars_and_the_simplest_choice_follow_from_the_folds() {
    for (family, power) in [("polynomial", 1), ("tree", 2)] {
        let lab = at(&format!("?view=cross-validation&points=60&family={family}&error={}", ["rmse", "mse"][power - 1]));
        let (cx, section) = (lab.context(), report(&lab.context())["cross_validation"].clone());
        let overfit_lab::views::Workings::CrossValidation(job) = cx.workings() else { panic!("no folds") };
        let of_step =
            |step: usize| job.fold_scores.iter().map(|fold| fold[step].powi(power as i32)).collect::<Vec<f64>>();
        let means: Vec<f64> = (0..job.grid.values.len()).map(|step| mean(&of_step(step))).collect();
        let best = (0..means.len()).min_by(|&a, &b| means[a].total_cmp(&means[b])).unwrap();
        let limit = means[best] + standard_deviation(&of_step(best)) / 2.0;
        assert_close(
            section["by_flexibility"][best]["rmse"].as_f64().unwrap().powi(power as i32),
            means[best],
            1e-12,
            family,
        );
        assert_close(
            section["by_flexibility"][best]["high"].as_f64().unwrap().powi(power as i32),
            limit,
            1e-12,
            family,
        );
        assert_eq!(
            section["one_standard_error"].as_f64(),
            means.iter().position(|&mean| mean <= limit).map(|step| job.grid.values[step])
        );
        assert!(section["single_splits"].as_array().unwrap().array_windows().all(|[a, b]| a != b));
    }
}

#[test]
fn every_weights_path_is_named() {
    let picture = svg("?chart=lambda&degree=8&penalty=lasso&figure=weights");
    assert!("₀₁₂₃₄₅₆₇₈".chars().all(|index| picture.contains(&format!(">w{index}<"))));
}

#[test]
fn the_contour_touches_the_circle_and_the_diamond_without_entering_them() {
    for rest in ["lambda=2", "lambda=0.3&seed=4&curve=runge", "lambda=50&data=co2"] {
        let both = chart(&format!("?constraint&degree=2&{rest}"), 2);
        for (panel, power) in [(0, 2.0), (1, 1.0)] {
            let sizes = |name| {
                let points = &both.marks.iter().find(|mark| (mark.key.0, mark.panel) == (name, panel)).unwrap().points;
                points.iter().map(move |point| {
                    point.iter().map(|unit| (unit - 0.5).abs().powf(power)).sum::<f32>().powf(1.0 / power)
                })
            };
            let (limit, nearest) = (sizes("now").next().unwrap(), sizes("touching").fold(f32::MAX, f32::min));
            assert!(
                sizes("rim").all(|size| (size - limit).abs() < 1e-4) && (-1e-4..0.01).contains(&(nearest - limit)),
                "{rest} {panel}"
            );
        }
    }
}

#[test]
fn a_figure_is_its_charts_alone_at_the_size_that_is_asked_for() {
    let picture = svg("?degree=12&figure=grid,errors&size=900x500&data=engel");
    assert!(
        picture.contains(r#"width="900" height="500""#)
            && !picture.contains("Overfits")
            && !picture.contains(r#"rx="14.0""#)
    );
    assert!(["A: degree", "D: degree 12", "Error by degree", "Koenker"].iter().all(|words| picture.contains(words)));
    assert_eq!(picture.matches("<text").count(), picture.matches("textLength").count());
    for rest in ["figure=data&size=333x777", "size=333x777"] {
        let png = render(Format::Png, at(&format!("?{rest}"))).unwrap();
        assert_eq!(png[16..24], [333_u32, 777].map(u32::to_be_bytes).concat());
    }
    let pdf = render(Format::Pdf, at("?figure=errors&size=1200x800")).unwrap();
    assert!(pdf.starts_with(b"%PDF-") && String::from_utf8_lossy(&pdf).contains("/MediaBox [0 0 900 600]"));
    let refusal = render(Format::Svg, at("?family=tree&figure=weights")).unwrap_err();
    assert!(at("").context().lang.say(&refusal).ends_with("It has data, grid, errors, inside."));
    for size in ["1200", "10x10", "9000x9000", "axb"] {
        assert_eq!(overfit_lab::modes::open(link::read(&format!("?size={size}"))).notices().len(), 1, "{size}");
    }
}

#[test]
fn each_command_in_the_teaching_manual_draws_its_figure() {
    let commands =
        include_str!("../../docs/teaching.md").lines().filter_map(|line| line.strip_prefix("overfit-lab export "));
    let figures: Vec<&str> = commands.filter(|flags| flags.contains("--figure")).collect();
    for flags in &figures {
        let args: Vec<&str> = flags.split(" -o ").next().unwrap().split(' ').collect();
        assert!(crate::exports::text("svg", &args).matches("<text").count() > 10, "{flags}");
    }
    assert!(figures.len() >= 7);
}

#[test]
fn share_picks_the_charts_and_the_size() {
    let mut rig = Rig::new("?family=tree");
    ["header/share", "dialog/figure-inside", "dialog/figure-data", "dialog/size=1000x1000"]
        .iter()
        .for_each(|id| rig.press(id));
    assert!(rig.lab.link(link::Audience::Program).text.contains("figure=data%2Cinside&size=1000x1000"));
    rig.widget("dialog/save-pdf");
}

#[test]
fn a_step_that_points_at_the_map_still_gets_it_and_none_sets_a_figure() {
    let lab = crate::lessons::own("[[step]]\nview = 'cross-validation'\nhighlight = 'map'\ntext = 'x'");
    assert_eq!(lab.context().content().charts[1].name, overfit_lab::figure::ChartName::Map);
    for line in ["figure = 'data'", "size = '800x600'"] {
        assert!(
            overfit_lab::modes::lesson::Source::file("own.toml", format!("[[step]]\n{line}\ntext = 'x'"))
                .parse()
                .is_err()
        );
    }
}
