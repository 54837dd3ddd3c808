"""What the columns of each kind of list may hold, and the many spellings of their headings."""

import re
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from venue_app.files.sheet import TOP, Row
from venue_app.names import fold
from venue_app.tournament.registration.roster_files import cell_kinds, statuses

PersonField = Literal[
    "name", "last_first", "first", "middle", "last", "suffix", "email", "phone", "screen_name"
]
DrawField = Literal["rank", "group", "flight", "partner", "pair"]
Field = Literal[
    PersonField, DrawField, "status", "ticket", "quantity", "hometown", "barcode", "note"
]

NAMING = {"name", "last_first", "first", "last"}
# Without case, accents, spaces, punctuation or the words in FILLER.
PERSON = {
    "name": """name names fullname fullnames realname legalname firstlast namefirstlast
        firstlastname firstnamelastname namesurname nameemail nombre nombres nombrecompleto
        nombreapellido nombreapellidos nom nomcomplet nome nomecompleto naam имя фио""",
    "last_first": "lastfirst namelastfirst lastnamefirstname lastfirstname surnamefirstname",
    "first": """first firstname firstnames namefirst fname given givenname givennames forename
        prenom vorname voornaam primernombre""",
    "middle": "middle middlename namemiddle middleinitial mi tussenvoegsel",
    "last": """last lastname namelast lname surname familyname apellido apellidos nomfamille
        nachname familienname achternaam sobrenome cognome фамилия""",
    "suffix": "suffix namesuffix",
    "email": "email email1 emails mail correo correoelectronico courriel emailadresse почта",
    "phone": """phone phone1 phone# telephone tel mobile mobile# cell cell# cellphone mobilephone
        homephone whatsapp telefono telefon telefone celular movil телефон""",
    "screen_name": """screenname nickname nick alias handle gamertag displayname publicname username
        apodo usuario nombreusuario pseudo dominousername dominochampusername""",
}
TICKET = {
    "status": """status rsvp estado attending going coming playing areyouattending areyoucoming
        willyouattend willyoubeattending asiste asistencia refund refunded refundedamount
        amountrefunded refundamount cancelled canceled void voided reembolsado""",
    "ticket": "ticket tickettype ticketname ticketclass tier type item product entrada tipoentrada",
    "quantity": "quantity qty tickets numberoftickets cantidad",
}
# In a roster for pairs. As `_keys` has them, “Player 2” is “2” and “Player 1 email” is “1email”.
PAIRED = {
    "name": "1 1name name1 partner1 partner1name nombre1 playerone playera captain",
    "first": "1firstname",
    "last": "1lastname",
    "email": "1email",
    "phone": "1phone",
    "partner": """partner partnername partnerfullname partnerfirstname partnerlastname teammate
        teammatename playingwith 2 2name 2firstname 2lastname name2 partner2 partner2name nombre2
        playertwo playerb pareja nombrepareja companero companera""",
    "pair": "team teamname team# teamid pair pairname pair# equipo nombreequipo",
}
FILLER = re.compile(
    r"s|of|the|and|your|what|is|please|enter|required|optional|address|addr|number|no|primary"
    r"|value|de|del|y|adresse|numero"
)
PLAYER = re.compile(
    r"(player|attendee|participant|entrant|competitor|member|guest|registrant|person|joueur"
    r"|spieler|teilnehmer|игрок|ticket|holder|winner|qualifier)s?|(jugador|ganador)(es)?"
)
BUYER = re.compile(r"buyer|purchaser|billing|customer|contact|order")
GUEST = re.compile(r"\bguests?\b", re.IGNORECASE)  # Beside a plain "Name", a plus-one.
REMARK = re.compile(r"\(.*\)|\[.*\]")


@dataclass(frozen=True)
class Kind:
    """A kind of list: of players, members or winners."""

    spellings: Mapping[str, str]
    # What the cells of a field look like. It finds a column that has no heading.
    looks: Sequence[tuple[str, Callable[[str], object]]]
    naming: Set[str]  # One of these is needed.
    repeats: Set[str]  # Several columns may hold these.

    @cached_property
    def _fields(self) -> dict[str, str]:
        return {word: field for field, words in self.spellings.items() for word in words.split()}

    def meaning(self, cell: str) -> tuple[str, int] | None:
        """A heading's field and rank: a player's (0) beats a plain one, a guest's and a buyer's."""
        for key, rank in _keys(cell) if len(cell) <= 80 and "@" not in cell else ():
            if key in self._fields:
                return self._fields[key], rank
        return None

    def count(self, row: Row) -> int:
        return len(self._known(row))

    def _known(self, row: Row) -> dict[int, str]:
        """The fields that show a row to be headings. "Refunded" may be somebody's status."""
        return {
            column: found[0]
            for column, cell in enumerate(row.cells)
            if (found := self.meaning(cell)) and statuses.of_remark(cell) is statuses.Verdict.UNSURE
        }

    def header(self, rows: Sequence[Row]) -> Row | None:
        """The first of the top rows that names the most columns."""
        top = rows[:TOP]
        candidates = [row for index, row in enumerate(top) if self._could_head(top, index)]
        return max(candidates, key=lambda row: (self.count(row), len(row.filled)), default=None)

    def _could_head(self, top: Sequence[Row], index: int) -> bool:
        row = top[index]
        known = self._known(row)
        if not known or any(map(cell_kinds.like_email, row.filled)):
            return False
        if len(known) > 1:
            return True
        # One word proves little. "Player" may be everybody's ticket type, or somebody's name.
        ((column, field),) = known.items()
        if len(row.filled) == 1 and field not in NAMING | {"email", "pair"}:
            return False
        same = sum(other[column] == row[column] for other in top if other.cells != row.cells)
        return not same and sum(len(other.filled) >= len(row.filled) for other in top[:index]) < 4


CONTACTS = ("email", cell_kinds.like_email), ("phone", cell_kinds.like_phone)
PLAYERS = Kind(PERSON | TICKET, CONTACTS, NAMING, {"status", "ticket", "note"})
PAIRS = replace(
    PLAYERS,
    spellings=PERSON | TICKET | {key: f"{PERSON.get(key, '')} {PAIRED[key]}" for key in PAIRED},
    repeats={"partner", *PLAYERS.repeats},
)
MEMBERS = replace(PLAYERS, spellings=PERSON, naming=NAMING | {"screen_name"})


@lru_cache(maxsize=1024)
def _keys(cell: str) -> list[tuple[str, int]]:
    """A heading as it is spelled whole, and without whose column it is. Each with its rank."""
    keys = []
    for text in (cell, REMARK.sub("", cell)):
        words = re.findall(r"[^\W_]+|#", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))
        own, buyers = any(map(PLAYER.fullmatch, words)), any(map(BUYER.fullmatch, words))
        told = [word for word in words if not PLAYER.fullmatch(word) and not BUYER.fullmatch(word)]
        bare = "".join(word for word in told if not FILLER.fullmatch(word)).removeprefix("player")
        guests = any(map(GUEST.fullmatch, words))
        keys += [("".join(words), 1), (bare, 2 if guests else 0 if own else 3 if buyers else 1)]
        keys += [("name", 1 + guests)] if own and not told and "ticket" not in words[-1] else []
        keys += [("status", 1)] if words[-1:] == ["status"] else []
    return keys
