"""Colours, pictures and labels on a kiosk, and games that have no plain score."""

from base64 import b64encode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser import kiosks


def cut_out(colour):
    image, file = Image.new("RGBA", (300, 100)), BytesIO()
    image.paste(colour, (50, 25, 250, 75))
    image.save(file, "PNG")
    return b64encode(file.getvalue()).decode()


def test_a_dark_logo_is_backed_and_a_dark_accent_keeps_its_colour(server, devices):
    director = server.director
    event = director.event(4)
    director.post(f"/events/{event}/show", accent="#c00020")
    director.post(f"/events/{event}/pictures", name="a", use="logo", content=cut_out("black"))
    tv = devices.open("tv", f"/kiosk?event={event}&scene=seats")
    expect(tv.locator(".seat-table").first).to_have_css("background-color", "rgb(192, 0, 32)")
    expect(tv.locator(".seat-table").first).to_have_css("color", "rgb(255, 255, 255)")
    expect(tv.locator(".brand img")).to_have_css("background-color", "rgb(247, 241, 223)")
    director.post(f"/events/{event}/pictures", name="b", use="logo", content=cut_out("white"))
    expect(tv.locator(".brand img")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_a_final_on_paper_shows_seats_then_dashes_then_who_is_tied(server, devices):
    director = server.director
    event = director.event(4)
    [final] = director.games(event)
    tv = devices.open("tv", f"/kiosk?event={event}&scene=featured")
    expect(tv.locator(".score")).to_have_text([f"Seat {seat}" for seat in (1, 2, 3, 4)])
    director.post(f"/games/{final['id']}/clock", action="start")
    expect(tv.locator(".score")).to_have_text(["\N{EN DASH}"] * 4)
    director.enter(final, "card 90 90 60 30")
    expect(tv.locator(".score")).to_have_text(["Tied90", "Tied90", "60", "30"])
    kiosks.assert_readable(tv, "tied")


def test_a_last_chance_game_is_shown_once_it_has_names(server, devices):
    tv = devices.open((1280, 720), f"/kiosk?event={server.director.event(7)}&scene=bracket")
    expect(tv.locator(".bracket-round")).to_have_text(["Play-in · Last chance"])
    expect(tv.locator(".card h2")).to_have_text(["Game 1", "Game 2"])
    expect(tv.locator(".card .vacancy")).to_have_text("Waiting for game 1")
    kiosks.assert_readable(tv, "seven players")
