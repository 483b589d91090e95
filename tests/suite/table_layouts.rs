//! Layouts that programs and institutions really write, which are easy to misread in silence.

use std::io::{Cursor, Write};

use overfit_lab::data::table::{Columns, Remark, Request, read};

use crate::table::{columns, refusal, with};

fn names(read: &Columns) -> [&str; 2] {
    [&read.x_name, &read.y_name]
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|row| line(row) + "\n").collect()
}

#[test]
fn codes_are_values_of_nines_far_from_the_rest() {
    let left = |code: &str, usual: f64| {
        let read = columns(format!("x,y\n1,{usual}\n2,{code}\n3,{}\n4,{}\n", usual + 5.0, usual + 9.0));
        read.without_codes().map(|(codes, rest)| (codes.rows, rest.x, rest.left_out))
    };
    for code in ["-99", "-9.99", "-99.990", "-999", "9999", "99999.9"] {
        assert_eq!(left(code, 20.0), Some((1, vec![1.0, 3.0, 4.0], 1)), "{code}");
    }
    for (value, usual) in [("99", 1.0), ("999", 1.0), ("-9", 20.0), ("-98.99", 20.0), ("-99", -95.0), ("9999", 9985.0)]
    {
        assert_eq!(left(value, usual), None, "{value}");
    }
    assert_eq!(columns("x,y\n1,1\n-999,2\n3,3\n").without_codes().unwrap().1.y, [1.0, 3.0]);
}

const MARKS: &str = "Seat,Hours,Score\nA,11.4,87\nB,6.6,68\nC,11.7,81\nD,1.9,57\nE,7.7,63\nF,5.1,65\n";

#[test]
fn closing_summaries_are_left_out_whatever_their_label() {
    for (foot, count) in [
        ("Total,44.4,421\nAverage,7.4,70.17\n", 2),
        ("Whole class,44.4,421\n", 1),
        (",7.4,70.17\n", 1),
        ("Gesamt,44.4,421\nMittel,7,70\n", 2),
        ("Min,1.9,57\nMax,11.7,87\nMean,7.4,70.2\nStd dev,3.8,11.4\n# Checked twice\n", 4),
        ("Total,44.4,\"1,421\"\n", 1),
    ] {
        let read = columns(format!("{MARKS}{foot}"));
        assert_eq!(
            (read.x.len(), read.left_out, &read.remarks[..]),
            (6, count, &[Remark::SummaryRows(count)][..]),
            "{foot}"
        );
    }
    assert_eq!(columns("week,sales\n1,10\n2,20\n3,35\nAll weeks,65\n").x, [1.0, 2.0, 3.0]);
}

#[test]
fn a_last_point_is_not_taken_for_a_summary() {
    for file in [
        format!("{MARKS}Max,11.7,87\n"),
        format!("{MARKS}G,7,70\n"),
        "x,y\n1,2\n2,4\n3,6\n6,12\n".to_owned(),
        "x,y\n1,2\n5,4\n2,3\n4,3\n3,3\n".to_owned(),
        "rating,x,y\nAverage,1,2\nGood,2,5\nAverage,3,1\n".to_owned(),
    ] {
        assert_eq!(columns(&file).x.len(), file.lines().count() - 1, "{file}");
    }
    assert_eq!(refusal("week,sales\n1,10\n2,20\n3,35\nfour,41\n").id, "table-not-a-number");
}

#[test]
fn years_can_name_the_columns() {
    let body = lines(8, |row| {
        format!("\"Place {row}\",\"P\",\"{}\",\"{}\",\"{}\",", 100 + 7 * row, 104 + 8 * row, 109 + 9 * row)
    });
    let file = format!(
        "\"Origin\",\"Made up\",\n\n\"Saved\",\"2020-01-05\",\n\n\"Place\",\"Code\",\"2001\",\"2002\",\"2003\",\n{body}"
    );
    let read = with(&file, |r| (r.x, r.y) = ("2001".into(), "2003".into())).unwrap();
    assert_eq!((read.x.len(), read.x[0], read.y[0]), (8, 100.0, 109.0));
    assert_eq!(names(&columns("1990,2000\n5,6\n7,9\n8,8\n")), ["1990", "2000"]);
    assert_eq!(columns("Ann,1950,2010\nBo,1948,2001\nCy,1960,2020\n").x, [1950.0, 1948.0, 1960.0]);
}

#[test]
fn a_table_on_its_side_is_stood_up() {
    for file in ["hours,1,2,3,4,5\nscore,42,47,55,58,66\n", "Marks\nhours\t1\t2\t3\t4\t5\nscore\t42\t47\t55\t58\t66\n"]
    {
        let read = columns(file);
        assert_eq!(
            (names(&read), &read.y[..], &read.remarks[..]),
            (["hours", "score"], &[42., 47., 55., 58., 66.][..], &[Remark::Sideways][..])
        );
    }
    assert_eq!(columns("1 2 3 4 5 6\n2.5 4 6 8 10 12\n").y, [2.5, 4.0, 6.0, 8.0, 10.0, 12.0]);
    let years = "Place,2001,2002,2003,2004,2005,2006\nPeru,1,2,3,4,5,6\nChad,7,8,9,8,7,5\n";
    assert_eq!(columns(years).x, [2001.0, 2002.0, 2003.0, 2004.0, 2005.0, 2006.0]);
    assert_eq!(with(years, |r| (r.x, r.y) = ("2001".into(), "2003".into())).unwrap().y, [3.0, 9.0]);
}

#[test]
fn an_index_is_taken_only_for_want_of_other_columns() {
    assert_eq!(names(&columns("Index,force\n1,16\n2,9\n3,4\n")), ["Index", "force"]);
    assert_eq!(names(&columns("week,time,force\n1,2.5,16\n2,2.75,9\n3,3.5,4\n")), ["week", "time"]);
    assert_eq!(names(&columns("id,time,force\n1,2.5,16\n2,2.75,9\n3,3.5,4\n")), ["time", "force"]);
}

#[test]
fn names_with_spaces_are_told_apart_by_their_gaps() {
    for top in [
        "# Ask first\n# before you share\n#\n#  Hung mass  Spring length\n",
        "To load it, type\n   JUMP 6\n\nHung mass   Spring length\n---------\n",
    ] {
        assert_eq!(
            names(&columns(format!("{top}  10   4.5\n  20   5.5\n  30   6.5\n"))),
            ["Hung mass", "Spring length"],
            "{top}"
        );
    }
}

#[test]
fn times_are_x_in_text_and_in_workbooks() {
    let minutes =
        |read: Columns| (read.x_is_time, read.x.iter().map(|days| (days * 1440.0).round()).collect::<Vec<_>>());
    let files: [&[u8]; 6] = [
        b"time,temp\n9:00,90\n9:05,86\n9:10,82\n9:15,78\n",
        b"temp;time;room\n90;09:00:00;20\n86;09:05:00;21\n82;09:10:00;20\n78;09:15:00;22\n",
        b"time\ttemp\n9:00 AM\t90\n9:05 AM\t86\n9:10 AM\t82\n9:15 AM\t78\n",
        include_bytes!("../fixtures/cooling.xlsx"),
        include_bytes!("../fixtures/cooling.xls"),
        include_bytes!("../fixtures/cooling.ods"),
    ];
    for file in files {
        assert_eq!(minutes(columns(file)), (true, vec![540.0, 545.0, 550.0, 555.0]));
    }
    assert_eq!(minutes(columns("t,n\n23:50,1\n0:00,2\n0:10,3\n")).1, [1430.0, 1440.0, 1450.0]);
    assert_eq!(minutes(columns("t,n\n12:00,1\n25:30,2\n1:00,3\n")).1, [720.0, 1530.0, 60.0]);
    let logged = columns("Date,Time,temp\n1970-01-01,12:00,1\n1970-01-01,18:00,2\n1970-01-02,06:00,3\n");
    assert_eq!((logged.x_is_date, logged.x), (true, vec![0.5, 0.75, 1.25]));
}

#[test]
fn a_header_may_lack_a_name_at_either_end() {
    for file in [
        "\"dose\",\"growth\"\n\"plant 1\",1,35\n\"plant 2\",3,50\n",
        "\"dose\",\"growth\"\n\"7\",1,35\n\"3\",3,50\n",
        "\"dose\" \"growth\"\n\"1\" 1 35\n\"2\" 3 50\n",
        "dose,growth\n1,1.0,35.0\n2,3.0,50.0\n",
    ] {
        let read = columns(file);
        assert_eq!(
            (names(&read), read.x[0], read.y[0], &read.remarks[..]),
            (["dose", "growth"], 1.0, 35.0, &[Remark::RowNames][..]),
            "{file}"
        );
    }
    for file in ["When,Level\n2001-01,40.5,0.3\n2001-02,41.5,0.3\n", "When;Level\n2001;40,5;3\n2002;41,5;3\n"] {
        let read = columns(file);
        assert_eq!(
            (names(&read), read.y[0], &read.remarks[..]),
            (["When", "Level"], 40.5, &[Remark::UnnamedColumns(1)][..]),
            "{file}"
        );
    }
}

#[test]
fn stars_are_missing_and_an_accountants_dash_is_zero() {
    let read = columns("a,b\n1,-$5.00\n2, $-   \n3,***\n4,- €\n5,-\n6,($2.00)\n");
    assert_eq!((read.y, read.left_out), (vec![-5.0, 0.0, 0.0, -2.0], 2));
}

#[test]
fn two_columns_of_whole_numbers_stay_two() {
    assert_eq!(columns("My results\n1,5\n2,25\n3,5\n").y, [5.0, 25.0, 5.0]);
    assert_eq!(
        with("Final mark\n5,5\n7,25\n", |r| r.decimal = overfit_lab::choice::Choice::named("point").unwrap())
            .unwrap()
            .y,
        [5.0, 25.0]
    );
}

#[test]
fn any_column_of_a_wide_table_can_be_taken() {
    let row = |cell: &dyn Fn(usize) -> String| (0..300).map(cell).collect::<Vec<_>>().join(",");
    let file = row(&|column| format!("c{column}"))
        + "\n"
        + &lines(10, |line| row(&|column| ((column + 3) * (line + 7) % 997).to_string()));
    let read = with(&file, |r| (r.x, r.y) = ("c250".into(), "300".into())).unwrap();
    assert_eq!((read.x.len(), read.x[0], read.y[0]), (10, 774.0, 120.0));
}

#[test]
fn a_far_off_cell_on_every_row_is_just_one_more_column() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut sample = zip::ZipArchive::new(Cursor::new(include_bytes!("../fixtures/cooling.xlsx"))).unwrap();
    for index in 0..sample.len() {
        let part = sample.by_index(index).unwrap();
        if !part.name_raw().ends_with(b"sheet1.xml") {
            archive.raw_copy_file(part).unwrap();
        }
    }
    let row = |row: usize| {
        format!(
            r#"<row r="{row}"><c r="A{row}"><v>{}</v></c><c r="B{row}"><v>2.5</v></c><c r="XFD{row}"><v>{row}</v></c></row>"#,
            2 * row
        )
    };
    archive.start_file("xl/worksheets/sheet1.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, "<worksheet><sheetData>{}</sheetData></worksheet>", lines(20_000, |place| row(place + 1))).unwrap();
    let request = Request { x: "1".into(), y: "16384".into(), ..Request::default() };
    let read = read(&archive.finish().unwrap().into_inner(), &request).columns.unwrap();
    assert_eq!((read.x.len(), read.x[9], read.y[9]), (20_000, 20.0, 10.0));
}
