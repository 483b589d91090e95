//! The table reader, on files as people save them.

use std::io::{Cursor, Write};

use overfit_lab::data::table::{Columns, MAX_BYTES, MAX_ROWS, Request, read};
use overfit_lab::msg;
use overfit_lab::text::Message;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const WORKBOOK: &[u8] = include_bytes!("../fixtures/weather.xlsx");

/// Each holds the points (0.5, 1100.25), (2, −30) and (4.75, 2500), under the names `dose` and `gain`.
const WITH_HEADER: &[&str] = &[
    "dose,gain\n0.5,1100.25\n2,-30\n4.75,2500\n",
    "\u{feff}dose,gain\r\n0.5,1100.25\r\n2,-30\r\n4.75,2500",
    "dose\tgain\r0,5\t1.100,25\r2\t-30\r4,75\t2.500\r",
    "sep=;\ndose;gain\n0,5;1\u{a0}100,25 €\n2;−30 €\n4,75;2 500 €\n",
    "dose;gain;\n0.5%;1'100.25;\n2%;-30;\n4.75%;2'500;\n;;\n",
    "dose,gain\n0.5,\"$1,100.25\"\n2,($30)\n4.75,\"$2,500\"\n",
    "\"dose\", \"gain\"\n\"0.5\", \"1100.25\"\n\"2\", \"-30\"\n\"4.75\", \"2500\"\n",
    "# dose gain\n5.0e-01 1.10025e+03\n2e0 -3e1\n# checked twice\n4.75 2500\n",
    "  dose     gain\n   0,5  1100,25\n     2      -30\n  4,75     2500\n",
    "Trial 3, 2021\nRows,3\n\ndose,gain\n(mg),(g)\n0.5,1100.25\n,\n2,-30\n4.75,2500\n\nSource: our lab\n",
    "dose,gain\n0.5,1100.25\ndose,gain\n2,-30\n4.75,2500\n",
    ",dose,gain\n7,0.5,1100.25\n0,2,-30\n3,4.75,2500\n",
    "pot,dose,gain,note\nTotal,0.5,1100.25,\"two\nlines\"\n#b,2,-30,dry, pale\nc,4.75,2500,\n",
    "name\tdose\tgain\nA\t0.5\t1100.25\nB\t  \t2\t-30\nC\t\t4.75\t2500\n",
    "dose\t\tgain\n0.5\t1100.25\n2\t-30\n4.75\t2500\n",
    "dose gain\tname\n0.5   1100.25\t\"plot one\"\n2     -30\t\"plot two\"\n4.75  2500\t\"plot three\"\n",
    "Index,dose,gain\n1,0.5,1100.25\n2,2,-30\n3,4.75,2500\n",
    "#,dose,gain\n1,0.5,1100.25\n2,2,-30\n3,4.75,2500\n",
    "dose,No.,gain\n0.5,0,1100.25\n2,1,-30\n4.75,2,2500\n",
    "# Ask first\n# before you share it\n#\n# dose gain\n0.5 1100.25\n2 -30\n4.75 2500\n",
    "Trial two\nrun by the lab\n\nData:  dose  gain\n0.5 1100.25\n2 -30\n4.75 2500\n",
    "```\n| dose | gain |\n|---|---|\n| 0.5 | 1100.25 |\n| 2 | -30 |\n| 4.75 | 2500 |\n```\n",
];
const WITHOUT_HEADER: &[&str] = &[
    "0.5,1100.25\n2,-30\n4.75,2500\n",
    "0,5;1100,25\n2;-30\n4,75;2500\n",
    "The first trial\n\n  0.5  1100.25\n    2      -30\n 4.75     2500\n",
    "1,0.5,1100.25\n2,2,-30\n3,4.75,2500\n",
    "# Ask first\n# these are the doses and their gains\n0.5 1100.25\n2 -30\n4.75 2500\n",
    "# Ask first, please\n# these are doses\n0.5,1100.25\n2,-30\n4.75,2500\n",
];

pub fn columns(file: impl AsRef<[u8]>) -> Columns {
    let text = String::from_utf8_lossy(file.as_ref());
    read(file.as_ref(), &Request::default()).columns.unwrap_or_else(|refusal| panic!("{text:?}: {refusal:?}"))
}

pub fn refusal(file: impl AsRef<[u8]>) -> Message {
    read(file.as_ref(), &Request::default()).columns.unwrap_err()
}

pub fn with(file: impl AsRef<[u8]>, choose: impl FnOnce(&mut Request)) -> Result<Columns, Message> {
    let mut request = Request::default();
    choose(&mut request);
    read(file.as_ref(), &request).columns
}

fn bad_cell(id: &str, line: &str, column: &str, value: &str) -> Message {
    msg!(id, line = line, column = column, value = value)
}

fn expected(x_name: &str, y_name: &str) -> Columns {
    let (x, y) = (vec![0.5, 2.0, 4.75], vec![1100.25, -30.0, 2500.0]);
    Columns { x_name: x_name.into(), y_name: y_name.into(), x, y, ..Columns::default() }
}

#[test]
fn untidy_files_read_like_a_clean_one() {
    for file in WITH_HEADER {
        assert_eq!(columns(file), expected("dose", "gain"), "{file:?}");
    }
    for file in WITHOUT_HEADER {
        assert_eq!(columns(file), expected("x", "y"), "{file:?}");
    }
}

#[test]
fn other_encodings_are_decoded() {
    let text = "\u{feff}Año\tPrecio €\r\n0,5\t1\u{a0}100,25\r\n2\t-30\r\n4,75\t2500\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let windows = b"A\xf1o\tPrecio \x80\r\n0,5\t1\xa0100,25\r\n2\t-30\r\n4,75\t2500\r\n".to_vec();
    for file in [little, big, windows] {
        assert_eq!(columns(file), expected("Año", "Precio €"));
    }
    assert_eq!(columns(b"0,5;1\xa0100,25 \x80\n2;-30 \x80\n4,75;2\xa0500 \x80\n"), expected("x", "y"));
}

#[test]
fn missing_values_and_a_closing_total_are_counted() {
    let read = columns("a,b\nNA,1\n1,2\n2,\n3,#N/A\n4,?\n5\n6,7\nTotal,10\n");
    assert_eq!((read.x, read.left_out), (vec![1.0, 6.0], 6));
}

#[test]
fn columns_are_chosen_by_name_number_or_content() {
    let names = |read: Columns| format!("{} {}", read.x_name, read.y_name);
    assert_eq!(names(columns("a,Y,X\n1,2,3\n4,5,6\n")), "X Y");
    assert_eq!(names(columns("who,a,b,c\nAnn,1,2,3\nBo,4,5,6\n")), "a b");
    assert_eq!(names(columns("sales,day\n5,2020-01-01\n6,2020-01-02\n")), "day sales");
    assert_eq!(names(columns("country,2019,2020\nPeru,5,6\nChad,7,9\n")), "2019 2020");
    let file = "a,Año,c\n1,2,3\n4,5,6\n";
    assert_eq!(with(file, |r| (r.x, r.y) = ("3".into(), "AÑO".into())).map(names), Ok("c Año".into()));
    assert_eq!(with(file, |r| r.y = "a".into()).map(names), Ok("Año a".into()));
    let unknown = msg!("table-no-column", name = "4", columns = "“a”, “Año”, “c”");
    assert_eq!(with(file, |r| r.x = "4".into()), Err(unknown));
}

#[test]
fn an_ambiguous_number_is_settled_or_refused() {
    let file = "a;b\n1;987\n2;1,234\n";
    assert_eq!(refusal(file), bad_cell("table-ambiguous-number", "3", "b", "1,234"));
    assert_eq!(
        with(file, |r| r.decimal = overfit_lab::choice::Choice::named("point").unwrap()).unwrap().y,
        [987.0, 1234.0]
    );
    assert_eq!(
        with(file, |r| r.decimal = overfit_lab::choice::Choice::named("comma").unwrap()).unwrap().y,
        [987.0, 1.234]
    );
    assert_eq!(columns("a;b\n1;1,234\n2;0,5\n").y, [1.234, 0.5]);
    assert_eq!(columns("a;b\n1;1,234\n2;1,000,000\n").y, [1234.0, 1e6]);
    assert_eq!(columns("a,b\n1,1.234\n2,2.345\n").y, [1.234, 2.345]);
    assert_eq!(columns("a,b\n\"50,5\",1.200\n90,980\n").y, [1200.0, 980.0]);
    assert_eq!(columns("a;b\n0,5;1,234\n2;2,345\n").y, [1.234, 2.345]);
    assert_eq!(refusal("a;b\n1;1.234\n2;2.345\n").id, "table-ambiguous-number");
    assert_eq!(refusal("a,b\n1,\"1,234\"\n2,\"2,345\"\n").id, "table-ambiguous-number");
    assert_eq!(refusal("a;b\n1;1.5\n2;2,5\n").id, "table-mixed-numbers");
    assert_eq!(
        with("a;b\n1;1,234\n2;0,5\n", |r| r.decimal = overfit_lab::choice::Choice::named("point").unwrap())
            .unwrap_err()
            .id,
        "table-against-decimal"
    );
}

#[test]
fn dates_count_days_since_1970() {
    for (date, days) in [
        ("2020-03-25", 18_346.0),
        ("25/03/2020", 18_346.0),
        ("3/25/20 6:00 PM", 18_346.75),
        ("25.03.2020 06:00", 18_346.25),
        ("2020-03-25T14:00:00+02:00", 18_346.5),
        ("25 Mar 2020", 18_346.0),
        ("\"March 25, 2020\"", 18_346.0),
        ("25 de marzo de 2020", 18_346.0),
        ("2020-03", 18_322.0),
        ("Mar-20", 18_322.0),
        ("2020M03", 18_322.0),
        ("2020-Q2", 18_353.0),
        ("Q2 2020", 18_353.0),
    ] {
        let read = columns(format!("when,n\n1969-12-31,1\n{date},2\n{date},3\n"));
        assert_eq!((read.x, read.x_is_date), (vec![-1.0, days, days], true), "{date}");
    }
}

#[test]
fn an_ambiguous_date_is_settled_or_refused() {
    let file = "when,n\n01/01/1970,1\n01/02/1970,2\n";
    assert_eq!(refusal(file), bad_cell("table-ambiguous-date", "3", "when", "01/02/1970"));
    assert_eq!(
        with(file, |r| r.dates = overfit_lab::choice::Choice::named("day-first").unwrap()).unwrap().x,
        [0.0, 31.0]
    );
    assert_eq!(
        with(file, |r| r.dates = overfit_lab::choice::Choice::named("month-first").unwrap()).unwrap().x,
        [0.0, 1.0]
    );
    assert_eq!(columns(format!("{file}01/13/1970,3\n")).x, [0.0, 1.0, 12.0]);
    assert_eq!(refusal(format!("{file}01/13/1970,3\n14/01/1970,4\n")).id, "table-mixed-dates");
    assert_eq!(refusal(format!("{file}30/02/1970,3\n")), bad_cell("table-not-a-date", "4", "when", "30/02/1970"));
}

#[test]
fn a_bad_cell_is_named_with_its_line() {
    for end in ["\n", "\r\n", "\r"] {
        let file = "a,b,c\n\n1,2,\"two\nlines\"\n\n3,4o,\"two\nmore\"\n5,6,\n".replace('\n', end);
        assert_eq!(refusal(file), bad_cell("table-not-a-number", "6", "b", "4o"));
    }
    assert_eq!(refusal("a,b,c\n1,2x,3\n4,5,6\n7,8,9\n"), bad_cell("table-not-a-number", "2", "b", "2x"));
    assert_eq!(refusal("1,2x\n4,5\n7,8\n"), bad_cell("table-not-a-number", "1", "2", "2x"));
    assert_eq!(refusal("a,b\n1,2\nsee,below\n3,4\n"), bad_cell("table-not-a-number", "3", "a", "see"));
    assert_eq!(refusal("a,b\n1,2\n2,-inf\n"), bad_cell("table-huge-number", "3", "b", "-inf"));
    assert_eq!(refusal("a,b\n1,2\n2e101,3\n"), bad_cell("table-huge-number", "3", "a", "2e101"));
}

#[test]
fn unusable_files_are_refused_with_their_cause() {
    for (file, id) in [
        ("", "table-empty"),
        ("a,b\n", "table-empty"),
        ("\0\u{1}\u{2}", "table-unknown-format"),
        ("PK\u{3}\u{4}", "table-bad-workbook"),
        ("a\n1\n2\n", "table-two-columns"),
        ("a,b\n1,2\n", "table-few-rows"),
        ("a,b\n1,2\n1,3\n", "table-same-x"),
        ("a,b\n1,900\n2,1,100\n3,950\n", "table-uneven-row"),
        ("a,b,\n1,900,\n2,1,100,\n3,950,\n", "table-uneven-row"),
        ("a,b\n1,5,2,5\n3,5,4,5\n", "table-uneven-row"),
        ("weight\n1,5\n2,25\n3,5\n", "table-one-column"),
        ("Final mark\n5,5\n7,25\n8\n6,75\n", "table-one-column"),
        ("5,50\n7,05\n6,75\n", "table-one-column"),
        ("name,mark\nAnn,7,5\nBo,8,25\n", "table-uneven-row"),
        ("year,sales\n2001,1,234.50\n2002,2,345.75\n", "table-uneven-row"),
        ("a\tb\tc\nAnn\t1\t2\nBo\t\t3\t4\nCy\t\t6\nDi\t7\t8\n", "table-uneven-row"),
        ("day,n\nJan-30,1\nJan-31,2\nFeb-01,3\n", "table-no-year"),
        ("t,n\n9:00,1\n9:75,2\n9:10,3\n", "table-not-a-time"),
        ("a b c\n1 2 3\n4   6\n7 8 9\n", "table-uneven-row"),
    ] {
        assert_eq!(refusal(file).id, id, "{file:?}");
    }
    assert_eq!(refusal("a,b,c\n1,2,\n3,4,\"open\n5,6,\n7,8,\n"), msg!("table-open-quote", line = "3"));
}

#[test]
fn the_preview_outlives_a_refusal() {
    let file = format!("1,2x,{}\n{}", "é".repeat(99), "3,4,ok\n".repeat(9));
    let reading = read(file.as_bytes(), &Request::default());
    assert!(reading.columns.is_err());
    let preview = reading.preview;
    assert_eq!((preview.x, preview.y, preview.rows.len()), (Some(0), Some(1), 6));
    assert_eq!(preview.headers, ["", "", ""]);
    assert_eq!(preview.rows[0][2], "é".repeat(40) + "…");
}

#[test]
fn a_workbook_opens_at_its_first_table() {
    for workbook in [WORKBOOK, include_bytes!("../fixtures/weather.xls"), include_bytes!("../fixtures/weather.ods")] {
        let reading = read(workbook, &Request::default());
        assert_eq!(reading.preview.sheets, ["About", "Rain", "Wind"]);
        assert_eq!(reading.preview.sheet, 1);
        let (x, y) = (vec![1.0, 2.5, 4.0], vec![1.234, 2.5, 7.0]);
        let rain = Columns {
            x_name: "Day".into(),
            y_name: "Rain".into(),
            x,
            y,
            x_is_date: true,
            left_out: 1,
            ..Columns::default()
        };
        assert_eq!(reading.columns, Ok(rain));
        for sheet in ["wind", "3"] {
            assert_eq!(
                with(workbook, |r| r.sheet = sheet.into()),
                Err(bad_cell("table-not-a-number", "4", "speed", "5o"))
            );
        }
        assert_eq!(with(workbook, |r| r.sheet = "Snow".into()).unwrap_err().id, "table-no-sheet");
    }
    assert_eq!(refusal(include_bytes!("../fixtures/locked.xlsx")).id, "table-password");
}

#[test]
fn limits_are_kept() {
    let longest = "a,b\r\n".to_owned() + &"1,2\r\n3,4\r\n".repeat(MAX_ROWS / 2);
    assert_eq!(columns(&longest).x.len(), MAX_ROWS);
    assert_eq!(refusal(longest.clone() + "5,6x\r\n"), bad_cell("table-not-a-number", "200002", "b", "6x"));
    assert_eq!(refusal(longest + "5,6\r\n").id, "table-too-many-rows");
    assert_eq!(refusal("1,".repeat(16_385)), msg!("table-too-many-columns", line = "1", limit = 16_384));
    assert_eq!(refusal(",".repeat(1_000_000)), msg!("table-long-row", line = "1", kilobytes = 250, columns = 16_384));

    let too_much = vec![0; MAX_BYTES + 1];
    assert_eq!(refusal(&too_much).id, "table-too-large");
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    archive.write_all(&too_much).unwrap();
    assert_eq!(refusal(archive.finish().unwrap().into_inner()).id, "table-too-large");
}

#[test]
fn numbers_keep_every_digit() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let texts: Vec<String> = (0..2000).map(|row| format!("{:.*}", row % 18, rng.random_range(-1e4..1e4_f64))).collect();
    let exact: Vec<f64> = texts.iter().map(|text| text.parse().unwrap()).collect();
    let file: String = texts.iter().flat_map(|text| [text, ";", text, "\n"]).collect();
    assert_eq!(columns(&file).y, exact);
    assert_eq!(columns(file.replace('.', ",")).y, exact);
}

#[test]
fn damaged_files_never_panic() {
    let pieces: Vec<&str> =
        "\n_\r_,_;_\t_ _\"_'_._-_−_#_(_é_€_0_999_e400_:_T_+_NA_Total_1/2/2020_ 9:30 pm_sep=".split('_').collect();
    let files: Vec<&[u8]> =
        WITH_HEADER.iter().chain(WITHOUT_HEADER).map(|file| file.as_bytes()).chain([WORKBOOK]).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for _ in 0..2000 {
        let mut file = files[rng.random_range(0..files.len())].to_vec();
        for _ in 0..rng.random_range(1..8) {
            let start = rng.random_range(0..=file.len());
            let end = file.len().min(start + rng.random_range(0..12));
            let piece = if rng.random_bool(0.1) {
                &[rng.random()]
            } else {
                pieces[rng.random_range(0..pieces.len())].as_bytes()
            };
            file.splice(start..end, piece.iter().copied());
        }
        let mut column = || ["", "", "", "1", "3", "gain"][rng.random_range(0..6)].to_owned();
        let reading = read(&file, &Request { x: column(), y: column(), ..Request::default() });
        let preview = reading.preview;
        assert!(preview.rows.iter().all(|row| row.len() == preview.headers.len()));
        assert!(preview.x.iter().chain(&preview.y).all(|&column| column < preview.headers.len()));
        if let Ok(Columns { x, y, .. }) = reading.columns {
            assert!(x.len() == y.len() && x.iter().any(|&other| other != x[0]));
            assert!(x.iter().chain(&y).all(|value| value.abs() <= 1e100));
        }
    }
}
