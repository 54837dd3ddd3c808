"""Rosters as people save and type them."""

import csv
import os
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from venue_app.errors import Impossible
from venue_app.files.sheet import LARGEST_FILE, MOST_ROWS
from venue_app.tournament.registration import roster_files
from venue_app.tournament.registration.roster_files import Choices

SAMPLES = Path(os.environ.get("ROSTER_SAMPLES") or Path(__file__).parents[4] / "shared/rosters")
OLD_FORMATS = SAMPLES.parent / "faults/inputs"
NAMES = ["Inés Muñoz", "Bo Li"]
PAIR = [("Inés Muñoz", "i@x.org"), ("Bo Li", "b@x.org")]


def read(content, **choices):
    data = content.encode() if isinstance(content, str) else content
    return roster_files.read(data, Choices(**choices))


def people(content, **choices):
    return [(entrant.name, entrant.email) for entrant in read(content, **choices).everyone()]


def names(content, **choices):
    return [name for name, _ in people(content, **choices)]


def workbook(**sheets):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="Set ROSTER_SAMPLES to a folder of rosters.")
def test_every_sample_reads_as_the_clean_one():
    with (SAMPLES / "clean.csv").open(encoding="utf-8") as clean:
        wanted = [(row["name"], row["email"]) for row in csv.DictReader(clean)]
    for sample in SAMPLES.iterdir():
        if sample.suffix != ".md":
            assert people(sample.read_bytes()) == wanted, sample.name


@pytest.mark.parametrize(
    "text",
    [
        "name,email\nInés Muñoz,i@x.org\nBo Li,b@x.org",
        "sep=;\r\nE-Mail;FULL_NAME\r\ni@x.org;Inés Muñoz\r\n;\r\nb@x.org;Bo Li\r\n",
        "Player's name *\tYour email (required)\rInés Muñoz\ti@x.org\rBo Li\tb@x.org\r",
        "Spring Open, 2027\n\nname;email\nInés Muñoz;i@x.org\nname;email\nBo Li;b@x.org\nTotal;2",
        "| Name | Email |\n|---|---|\n| Inés Muñoz | i@x.org |\n| Bo Li | b@x.org |",
        "```csv\nname,email\nInés Muñoz,i@x.org\n\x1b[32mBo Li\x1b[0m,b@x.org\n```",
        "Name         Email\nInés Muñoz   i@x.org\nBo Li        b@x.org",
        "lastName,firstName,email\nMuñoz,Inés,i@x.org\nLi,Bo,b@x.org",
        "Nombre,Apellido,Correo electrónico\nInés,Muñoz,i@x.org\nBo,Li,b@x.org",
        "Name;Vorname;E-Mail-Adresse\nMuñoz;Inés;i@x.org\nLi;Bo;b@x.org",
        "Nimi,Sähköposti\nInés Muñoz,i@x.org\nBo Li,b@x.org",
        "Buyer name,Team name,Attendee,Email\nAl Ng,Aces,Inés Muñoz,i@x.org\nA N,B,Bo Li,b@x.org",
        "Player,Name,Email\n1,Inés Muñoz,i@x.org\n2,Bo Li,b@x.org",
        "Name,\nInés Muñoz,i@x.org\nBo Li,b@x.org",
        'name,email\n"Muñoz, Inés",i@x.org\n"Li, Bo",b@x.org',
        'name , email\n "Inés  Muñoz" , mailto:i@x.org\nBo\xa0Li ,"b@x.org; c@x.org"',
        'name,notes,email\nInés Muñoz,"late,\nvery",i@x.org\nBo Li,5\'9" tall,b@x.org',
        "name,email\nInés Muñoz,i@x.org\nBo Li,b@x.org\nbo li,B@x.org",
        "1,Inés Muñoz,Player,i@x.org\n2,Bo Li,Player,b@x.org",
        "Players\nInés\tMuñoz\ti@x.org\nBo\tLi\tb@x.org",
        "Inés Muñoz <i@x.org>\nBo Li - b@x.org",
        "1. Inés Muñoz, i@x.org\n2. Bo Li, b@x.org",
        "Inés Muñoz <i@x.org>, Bo Li <b@x.org>",
        '// all\n[{"name":"Inés Muñoz","email":"i@x.org"}, {"email":"b@x.org","name":"Bo Li"}]',
    ],
)
def test_tables(text):
    assert people(text) == PAIR


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Inés Muñoz\n\nBo Li\n", NAMES),
        ("Friday roster\n\nInés Muñoz\nBo Li\n2 players", NAMES),
        ("Players:\n1. Inés Muñoz\n2) Bo Li", NAMES),
        ("• Inés Muñoz,\n• Bo Li", NAMES),
        ("Muñoz, Inés\nLi, Bo", NAMES),
        ("name\nMuñoz, Inés\nLi, Bo", NAMES),
        ("name,email\nInés Muñoz,n/a\nBo Li", NAMES),
        ('["Inés Muñoz", "Bo Li"]', NAMES),
        ("Bo Li, Al Ng, Cy Oh", ["Bo Li", "Al Ng", "Cy Oh"]),
        ("Bo Li\nBo Li", ["Bo Li", "Bo Li"]),
        ("Bo", ["Bo"]),
        ("Al Ng,Player,Attending\nBo Li,Player,Attending", ["Al Ng", "Bo Li"]),
        ("Bo\n\u0301\n\u200b", ["Bo"]),
        ("Domino Dee\nCount Li\nTotal players: 2", ["Domino Dee", "Count Li"]),
        ("number,name,email,phone,screen_name,code\n1,Total,,,,ACDEFH\n,Total", ["Total"]),
        ("Nick\nGary Player\nNull\nNone", ["Nick", "Gary Player", "Null", "None"]),
        ("Player 1\nPlayer 2", ["Player 1", "Player 2"]),
        ("Al Ng, Jr.\nBo Li, III", ["Al Ng, Jr.", "Bo Li, III"]),
        ("Ng, Jr., Al\nLi, Bo", ["Al Ng Jr.", "Bo Li"]),
        ('name,email\n"Li, Bo",\nAl Ng,', ["Li, Bo", "Al Ng"]),
        ('name,email\n"Big" Al Ng,\nBo "Six" Li,', ['"Big" Al Ng', 'Bo "Six" Li']),
        ("=1+1\n@bo\n<b>Al</b>\n't Hooft", ["=1+1", "@bo", "<b>Al</b>", "'t Hooft"]),
        ("name,email\nBo Li,li@x.org\nAl Li,li@x.org", ["Bo Li", "Al Li"]),
        ("First,MI,Last,Suffix\nAl,B,Ng,Jr.\nCher,,,", ["Al B Ng Jr.", "Cher"]),
    ],
)
def test_names(text, wanted):
    assert names(text) == wanted


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        *(
            (encoding, "Inés Muñoz,Chloë O'Day,François Lefèvre")
            for encoding in "utf-8-sig utf-16 utf-16-be utf-32 cp1252".split()  # noqa: SIM905
        ),
        ("cp1252", "Bo O’Day,Søren Müller,João Ávila"),
        ("cp1252", "Seán O’Brien,Al Ng"),
        ("cp1252", "Óscar Ruiz"),
        ("cp1252", "JOSÉ PEÑA,Conceição “Big Al” McDonald,Jean-Noël d’Arc"),
        ("utf-16-le", "Иван Петров,Ольга Ёлкина"),
    ],
)
def test_encodings(encoding, listed):
    assert names(listed.replace(",", "\r\n").encode(encoding)) == listed.split(",")


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        ("mac_roman", "Inés Muñoz,Chloë O'Day,François Lefèvre"),
        ("mac_roman", "María Li,Bo Li"),
        ("mac_roman", "Raúl Li"),
        ("mac_roman", "Ángel Li"),
        ("cp850", "Inés Muñoz,Chloë O'Day,François Lefèvre"),
        ("cp850", "Al Hernández"),
        ("gb18030", "王小明"),
        ("cp1250", "Jiří Novák"),
        ("cp1250", "Antonín Dvořák,Łukasz Żak"),
        ("cp1251", "Иван Петров,Ольга Ёлкина"),
        ("cp932", "山田 太郎,佐藤 花子,鈴木 一郎,高橋 さくら,田中 ひろし,伊藤 美咲"),
    ],
)
def test_another_encoding_is_asked_for(encoding, listed):
    data = listed.replace(",", "\r\n").encode(encoding)
    with pytest.raises(Impossible, match="another encoding"):
        names(data)
    assert names(data, encoding=encoding) == listed.split(",")


def test_lists_in_two_encodings_pasted_together_are_corrected_in_the_preview():
    data = "Inés Li\n".encode() + "Zoé Li\n".encode("cp1252")
    assert [problem.row for problem in read(data).problems] == [1]
    assert names(data, edits={1: {0: "Inés Li"}}) == ["Inés Li", "Zoé Li"]


def test_sheets_of_other_formats_are_read():
    packed, kind = BytesIO(), "application/vnd.oasis.opendocument.spreadsheet"
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(name)}</table:table-row>" for name in NAMES)
    with ZipFile(packed, "w") as archive:
        archive.writestr("mimetype", kind)
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="A">{rows}</table:table>')
    assert names(packed.getvalue()) == NAMES


@pytest.mark.skipif(not OLD_FORMATS.is_dir(), reason="It needs workbooks that others have saved.")
def test_old_excel_and_open_document_files_agree():
    found = [people((OLD_FORMATS / f"roster.{ending}").read_bytes()) for ending in ("xls", "ods")]
    assert found[0] == found[1]


def test_a_cell_far_from_the_rest_is_refused_and_harms_nothing():
    book, file = Workbook(), BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "Bo Li", "stray"
    book.save(file)
    with pytest.raises(Impossible, match="stray cell"):
        read(file.getvalue())


def test_a_workbook_is_read_from_the_sheet_with_the_players():
    rows = [["Open"], [], [None, "Name", "Mobile", "Alias"], [None, "Bo Li", 3105550101.0, "Six"]]
    data = workbook(Cover=[["Welcome"]], Entries=rows, Waiting=[["Name"], ["Al Ng"]])
    ((row, bo),) = read(data).entrants.items()
    assert (row, bo.name, bo.phone, bo.screen_name) == (4, "Bo Li", "3105550101", "Six")
    assert names(data, sheet="Waiting") == ["Al Ng"]
    with pytest.raises(Impossible, match="Cover, Entries, Waiting"):
        read(data, sheet="Other")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,email\nBo Li,b@x.org\n\n,a@x.org", "Row 4 .* has no name"),
        ("name,email\nBo Li,b at x", "Row 2 .* “b at x” for an email"),
        ("name,email\nAl Ng,a@x.org\nLi, Bo,b@x.org", "Row 3 .* more cells"),
        ('name,notes\nAl Ng,"late\nBo Li,', "Row 2 opens a quotation mark"),
        ('name,email\n"Al Ng,a@x.org\nBo Li",b@x.org', "Row 2 .* stray quotation mark"),
        ("name\nBo Li\n#REF!", "Row 3 .* for a name"),
        (f"name\n{'x' * 121}", "Row 2 .* over 120"),
        ("name,name\nBo Li,Al Ng", "Row 1: columns A and B"),
        ("Bo Li,Al Ng\nCy Oh,Di Wu", "Row 1: columns A and B"),
        ("email\nb@x.org", "Row 1 .* no column of names"),
        ("Called,Surname\nBo,Li", "Row 1 heads no first names"),
        ("First,Last\n,Li\n,Ng", "Row 1 heads no first names"),
        ("name,email\n", "no players"),
        (" \n,,\n", "empty"),
        ('[{"name": "Bo"},\n]', "Line 2 is not valid JSON"),
        ("<html><table>", "web page"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "damaged, has a password"),
        (b"PK\x03\x04 cut short", "damaged"),
        (bytes(range(256)), "not text"),
    ],
)
def test_what_is_unclear_names_the_row_and_the_cause(content, cause):
    with pytest.raises(Impossible, match=cause):
        people(content)


def outcome(text, **choices):
    """The players, the rows left out with their reasons, and the rows that are asked about."""
    found = read(text, **choices)
    skipped = {one.row: one.why for one in found.skipped}
    asked = [one.row for one in found.problems if one.may_keep]
    return [one.name for one in found.entrants.values()], skipped, asked


def test_a_tickets_holder_beats_its_buyer():
    text = "Order Name,Order Email,Ticket Full Name,Ticket Email,Ticket Number\n"
    text += "Bo Li,b@x.org,Inés Muñoz,i@x.org,1\nBo Li,b@x.org,Bo Li,b@x.org,2"
    assert people(text) == PAIR
    assert read(text).layout.fields == [None, None, "name", "email", "note"]


def test_a_status_leaves_a_row_out_until_it_is_put_back():
    text = "Name,Order Status,Attendee Status\nAl Ng,Paid,Attending\nBo Li,Refunded,\n"
    text += "Cy Oh,,Not Attending\nDi Wu,,void\nEd Ko,Partially refunded,\nFy Yu,,Checked In"
    why = {3: "marked “Refunded”", 4: "marked “Not Attending”", 5: "marked “void”"}
    assert outcome(text) == (["Al Ng", "Fy Yu"], why, [6])
    assert names(text, keep={3, 6}) == ["Al Ng", "Bo Li", "Ed Ko", "Fy Yu"]
    assert len(names(text, columns=["name"])) == 6
    assert outcome(text, edits={3: {0: "Bob Li"}})[1] == why


def test_spare_unassigned_and_spectators_tickets_are_asked_about():
    text = "First,Last,Ticket Type,Qty\nAl,Ng,Player,2\nInfo Requested,Info Requested,Player,1\n"
    text += "Cy,Oh,Spectator,1\nDi,Wu,Player,1"
    assert outcome(text) == (["Di Wu"], {}, [2, 3, 4])
    settled = {"keep": {2}, "edits": {3: {0: "Bo", 1: "Li"}}, "skip": {4}}
    assert names(text, **settled) == ["Al Ng", "Bo Li", "Di Wu"]


def test_a_list_from_a_chat_gives_clean_names():
    text = "Friday bones\n1. Al Ng ✅\n2. Bo Li (paid)\n3. Cy (Six) Oh 👍\n4. Di Wu - cancelled\n"
    text += "5. Ed Ko +1\nsee you there"
    why = {1: "above the list", 5: "marked “- cancelled”"}
    assert outcome(text) == (["Al Ng", "Bo Li", "Cy (Six) Oh"], why, [6, 7])
    listed, *_ = outcome(text, keep={1}, edits={3: {0: "Bo Li (Reno)"}})
    assert listed[:3] == ["Friday bones", "Al Ng", "Bo Li (Reno)"]


@pytest.mark.parametrize(
    ("heading", "plays", "left_out", "asked"),
    [
        ("RSVP", ["Yes", "Going", ""], ["No", "Declined"], ["Can't go", "Invited", "No asiste"]),
        ("Status", ["Paid", "Checked in"], ["Transferred"], ["Withdrawn", "Rejected", "Not paid"]),
        ("Status", ["Pagado"], ["Anulado"], ["Chargeback", "Non-refundable", "Transferred in"]),
        ("Booking Status", ["Confirmed"], ["Cancelled"], ["No", "Paid?"]),
        ("Refund Status", ["", "Not refunded"], ["Refunded"], ["Completed", "Requested"]),
        ("Refunded", ["No", "FALSE", "0.00"], ["Yes"], ["25.00"]),
        ("Attending?", ["Yes", "Sí"], ["No"], ["Maybe"]),
    ],
)
def test_a_status_that_is_not_known_to_be_good_makes_no_player(heading, plays, left_out, asked):
    said = dict(enumerate([*plays, *left_out, *asked], 2))
    text = f"Name,{heading}\n" + "\n".join(f"Al Ng{row},{one}" for row, one in said.items())
    players, skipped, questions = outcome(text)
    assert len(players) == len(plays)
    assert ([said[row] for row in skipped], [said[row] for row in questions]) == (left_out, asked)


@pytest.mark.parametrize(
    "text",
    [
        "1-Al Ng\n2 - Bo Li\n3 Cy Oh\n4)Di Wu",
        "1️⃣ Al Ng\n2️⃣Bo Li\n🔟 Cy Oh\n1️⃣1️⃣ Di Wu",
        "1. \u2060Al Ng\n2.\u2060 \u2060Bo Li\n\u20603.\u2060 \u2060Cy Oh\n4\u2060 Di Wu",
        "1. Al Ng paid\n2. Bo Li, paid\n3. ✅ Cy Oh\n4. Di Wu 👍🏽\n5. ❌ Ed Po\n6.\n7.",
        "1.- Al Ng ✅ paid\n2.- Bo Li <b@x.org> (paid)\n3.- Cy Oh\n4.- Di Wu",
        "Name,Club\nAl Ng ✅,A\nBo Li,B\nCy Oh,C\nDi Wu,D\nEd Po (cancelled),E",
    ],
)
def test_numbers_and_harmless_remarks_are_no_part_of_a_name(text):
    assert names(text) == ["Al Ng", "Bo Li", "Cy Oh", "Di Wu"]


@pytest.mark.parametrize(
    "line",
    [
        "Bo Li (can't make it)",
        "Bo Li - out",
        "Bo Li 🤒",
        "🤒 Bo Li",
        "~Bo Li~",
        "Bo Li?",
        "Bo Li & Al",
    ],
)
def test_any_other_remark_is_asked_about(line):
    text = f"1. Al Ng\n2. {line}"
    assert outcome(text) == (["Al Ng"], {}, [2])
    assert names(text, keep={2}) == ["Al Ng", "Bo Li"]


def test_an_emoji_within_a_name_stays():
    assert names("王小明\nOdile 🎲 Marsh\nAl 🎲 Ng ✅") == ["王小明", "Odile 🎲 Marsh", "Al 🎲 Ng"]


def test_an_edited_line_is_read_like_the_others():
    text = "1. Al Ng\n2. Bo Le (paid)"
    assert names(text, edits={2: {0: "2. Bo Lee (paid)"}}) == ["Al Ng", "Bo Lee"]
    assert outcome(text, edits={2: {0: "2. Bo Lee (sick)"}}) == (["Al Ng"], {}, [2])


def test_a_phone_beside_a_name_is_its_phone():
    found = read("1. Al Ng 702-555-0101\n2. Bo Li - (702) 555-0102 ✅\n3. Cy Oh +1 702 555 0103")
    assert [(one.name, one.phone) for one in found.everyone()] == [
        ("Al Ng", "702-555-0101"),
        ("Bo Li", "(702) 555-0102"),
        ("Cy Oh", "+1 702 555 0103"),
    ]


@pytest.mark.parametrize("title", ["Saturday Dominoes", "Bones at 7", "Who is in", "Big Six\n"])
def test_what_may_be_a_title_is_asked_about(title):
    assert outcome(f"{title}\nAl Ng ✅\nBo Li") == (["Al Ng", "Bo Li"], {}, [1])


@pytest.mark.parametrize("heading", ["Order #", "Ticket Number", "Quantity"])
def test_a_second_ticket_in_one_name_is_asked_about(heading):
    text = f"{heading},Name,Email\n1,Al Ng,a@x.org\n1,Al Ng,a@x.org"
    assert outcome(text) == (["Al Ng"], {}, [3])
    assert names(text, edits={3: {1: "Bo Li"}}) == ["Al Ng", "Bo Li"]


def test_a_guests_column_is_a_plus_one_unless_the_other_is_a_buyers():
    rows = ",Email,Guest Name\nAl Ng,a@x.org,Bo Li\nCy Oh,c@x.org,Di Wu"
    assert names(f"Name{rows}") == ["Al Ng", "Cy Oh"]
    assert "without its guest, Bo Li" in read(f"Name{rows}").warnings[0].message
    assert names(f"Buyer Name{rows}") == ["Bo Li", "Di Wu"]


def test_a_mangled_phone_is_a_warning_and_joins_nobody():
    found = read("Name,Phone\nBo Li,3.10555E+09\nBo Li,3.10555E+09")
    assert [(one.name, one.phone) for one in found.everyone()] == [("Bo Li", None)] * 2
    assert [warning.row for warning in found.warnings] == [2, 3]


def test_a_screen_name_that_cannot_be_shown_stops_its_row():
    with pytest.raises(Impossible, match=r"Row 2 .* screen name"):
        names("Name,Nickname\nBo Li,Tournament Director")
    with pytest.raises(Impossible, match=r"Row 2 .* screen name"):
        names("number,name,email,phone,screen_name,code\n1,Bo Li,,,Referee,ACDEFH")


def test_choices_settle_what_is_unclear():
    text = "Bo Li,Al Ng\nCy Oh,Di Wu\nEd Ko,"
    assert names(text, columns=[None, "name"], skip={3}) == ["Al Ng", "Di Wu"]
    assert names(text, columns=["name"], header_row=1) == ["Cy Oh", "Ed Ko"]
    assert names("Player\nBo Li", header_row=0) == ["Player", "Bo Li"]
    assert names("Paweł".encode("cp1250"), encoding="cp1252", keep={1}) == ["Pawe³"]
    assert names("Bo Li, Reno\nAl Ng, Waco", separator="comma") == ["Bo Li", "Al Ng"]
    with pytest.raises(Impossible, match="A and B are both"):
        names(text, columns=["name", "name"])


def test_sizes_are_bounded():
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(25 * 1024 * 1024))
    for data, cause in [
        (packed.getvalue(), "too large"),
        (b"x" * (LARGEST_FILE + 1), "over 8 MB"),
        (b"Bo\n" * (MOST_ROWS + 1), "over 25,000 rows"),
    ]:
        with pytest.raises(Impossible, match=cause):
            read(data)


PIECES = [*',;\t|"\n\r @[]{}\0é', "name", "email", "last", "Players", "Bo Li", "b@x.org", "1", "  "]
BOOK = workbook(Players=[["name"], ["Bo Li"]])


@settings(max_examples=300)
@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda parts: "".join(parts).encode())
    | st.integers(0, len(BOOK)).map(lambda at: BOOK[:at] + b"?" + BOOK[at + 1 :])
)
def test_any_bytes_give_players_or_our_own_error(data):
    try:
        entrants = read(data).everyone()
    except Impossible:
        return
    assert entrants
    assert all(0 < len(entrant.name) <= 120 for entrant in entrants)


def test_a_date_in_the_title_leaves_the_commas_in_names():
    assert names("Playoff roster, 3/7/2026\nMuñoz, Inés\nLi, Bo") == NAMES
