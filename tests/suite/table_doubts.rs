//! Tables that look like two things, where only the other rows can tell which is meant.

use overfit_lab::data::table::Remark;

use crate::table::{columns, refusal};

const MARKS: &str = "Seat,Hours,Score\nA,2,55\nB,5,68\nC,3,61\nD,8,84\nE,6,70\nF,9,91\n";

/// Each line of `text` ends at a bar.
fn read(text: &str) -> ([String; 2], Vec<f64>, Vec<f64>) {
    let read = columns(text.replace('|', "\n"));
    ([read.x_name, read.y_name], read.x, read.y)
}

#[test]
fn whatever_stands_under_a_correct_total_is_no_point() {
    for foot in [
        "Total,33,429\nAverage,5.5,71.5\nStd. Dev.,2.7,13.6\n",
        "Mean,5.5,71.5\nSpread,7,36\nIQR,4.5,19\n",
        "Highest,9,91\nLowest,2,55\nAverage,5.5,71.5\n",
    ] {
        let read = columns(format!("{MARKS}{foot}"));
        assert_eq!((read.x.len(), &read.remarks[..]), (6, &[Remark::SummaryRows(3)][..]), "{foot}");
    }
    let read = columns(format!("{MARKS}Total,33,429\nG,4,66\nH,7,75\nTotal,11,141\nGrand total,44,570\n"));
    assert_eq!((&read.x[5..], &read.remarks[..]), (&[9.0, 4.0, 7.0][..], &[Remark::SummaryRows(3)][..]));
}

#[test]
fn a_last_point_that_happens_to_look_like_a_summary_stays() {
    for text in [
        "mass,stretch|10,2|20,4|30,6|40,8|100,20",
        "heat,rate|100,20|200,40|100,22|200,38|150,30",
        "name,age,height|Ana,11,140|Ben,12,145|Cleo,13,151|Dan,14,160|Max,12,149",
        "state,people,area|ND,0.78,70.7|MT,1.1,147|WY,0.58,97.8|MN,5.7,86.9|SD,0.9,77.1",
    ] {
        assert_eq!(read(text).1.len(), 5, "{text}");
    }
}

#[test]
fn a_table_on_its_side_is_turned_whatever_heads_it() {
    for top in ["", "Student,Ann,Bob,Cy,Di,Ed|", ",0,1,2,3,4|", "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\"|"] {
        let (names, x, y) = read(&format!("{top}hours,3,4,8,12,16|score,10,12,20,31,44"));
        assert_eq!((names, x[4], y[0]), (["hours", "score"].map(String::from), 16.0, 10.0), "{top}");
    }
    assert_eq!(read(",x,1,2,3|,y,2.1,3.9,6.2").2, [2.1, 3.9, 6.2]);
}

#[test]
fn padding_survives_a_title_and_a_remark() {
    let rows = "Al\t\t80\t50|Bartholomew\t81\t54|Cy\t\t82\t58";
    for text in [
        format!("Test\t2020|name\t\tsize\tpower|{rows}"),
        format!("name\t\tsize\tpower\tnote|{rows}\tnew|Ed\t\t83\t62|Dominique\t84\t66"),
    ] {
        assert_eq!(read(&text).2[..3], [50.0, 54.0, 58.0], "{text}");
    }
}

#[test]
fn names_go_to_their_own_columns() {
    let floats = "3.0,2.5|3.5,4.7|4.0,5.2|4.5,6.9|5.0,8.4";
    for (text, names, first_y) in [
        ("Week,Height|1,2.5,0.3|2,4.0,0.3|3,5.5,0.3".to_owned(), ["Week", "Height"], 2.5),
        ("depth\ttemp|10\t2.5\t0.1|20\t1.5\t0.2|30\t1.25\t0.3".to_owned(), ["depth", "temp"], 2.5),
        ("\"jobs\",\"output\"|\"1947\",60.3,3.1|\"1948\",61.3,4.7|\"1949\",62.3,5.2".to_owned(), ["x", "jobs"], 60.3),
        ("Town,2010,2020|A,500,590|B,1850,1940|C,3200,3290|D,800,890".to_owned(), ["2010", "2020"], 590.0),
        ("Shop,Jan-21,Feb-21|A,500,590|B,50,40|C,32,90".to_owned(), ["Jan-21", "Feb-21"], 590.0),
        (
            "Land,2000 [YR2000],2010 [YR2010]|A,3.1,6.2|B,4.7,9.4|C,5.2,10.4".to_owned(),
            ["2000 [YR2000]", "2010 [YR2010]"],
            6.2,
        ),
        (format!("0,1|{floats}"), ["0", "1"], 2.5),
        (format!("U,I|V,mA|{floats}"), ["U", "I"], 2.5),
        ("age,finish,weight|20,1:50:00,60|23,1:37:00,61|26,1:44:00,62".to_owned(), ["age", "weight"], 60.0),
    ] {
        let (found, _, y) = read(&text);
        assert_eq!((found, y[0]), (names.map(String::from), first_y), "{text}");
    }
}

#[test]
fn the_order_of_the_rows_completes_short_times_and_years() {
    for (times, unit, expected) in [
        (["20:00", "23:00", "06:00", "07:00"], 24.0, [20.0, 23.0, 30.0, 31.0]),
        (["11:00", "12:00", "1:00", "2:00"], 24.0, [11.0, 12.0, 13.0, 14.0]),
        (["00:30.5", "01:00.0", "05:30.0", "25:00.0"], 86_400.0, [30.5, 60.0, 330.0, 1500.0]),
        (["0:00:00,5", "0:00:01,5", "0:00:02,5", "0:00:03,5"], 86_400.0, [0.5, 1.5, 2.5, 3.5]),
        (["Jan-67", "Jan-68", "Jan-69", "Jan-70"], 1.0, [-1096.0, -731.0, -365.0, 0.0]),
        (["Jan 70", "Feb 70", "Mar 70", "Apr 70"], 1.0, [0.0, 31.0, 59.0, 90.0]),
    ] {
        let (_, x, y) = read(&format!("when;level|{}", times.map(|time| format!("{time};0,5|")).concat()));
        let scaled: Vec<f64> = x.iter().map(|x| (x * unit * 1e3).round() / 1e3).collect();
        assert_eq!((&scaled[..], y[0]), (&expected[..], 0.5), "{times:?}");
    }
}

#[test]
fn prose_under_aligned_columns_may_hold_numbers() {
    let rows: String = (0..30).map(|row| format!("{} -{row} -11|", 1880 + row)).collect();
    let (_, x, y) = read(&format!("Year Jan Feb|{rows}Divide by 100 to get degrees.|Example -- Value : 40"));
    assert_eq!((x.len(), y[29]), (30, -29.0));
}

#[test]
fn marks_in_quarters_are_one_column_even_without_a_heading() {
    assert_eq!(refusal("5,5\n7,25\n8,5\n6,75\n").id, "table-one-column");
}
