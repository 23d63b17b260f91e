"""The page, in the system's Chromium."""

import json
import re
import shutil
from datetime import timedelta

import pytest

from refundgraph.service.tokens import issue
from tests.fakes.openai import Pause, say
from tests.service.serving import SECRET, propose, token_of
from tests.shop import AGENT, CUSTOMER, DOCUMENT, SUPERVISOR, write_policy

pytestmark = pytest.mark.slow

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
EXPIRED = issue(SECRET, CUSTOMER, -timedelta(days=1))

# Stands between the network and the page, to add to and cut its event stream, or to hold back the
# next answer from the address in `wire.hold`.
WIRE = """
window.wire = { down: false };
const realFetch = fetch;
window.fetch = async (url, options) => {
  const isStream = url.endsWith("/events");
  if (isStream && wire.down) throw new TypeError("Failed to fetch");
  const response = await realFetch(url, options);
  if (url === wire.hold) await new Promise((release) => Object.assign(wire, { hold: "", release }));
  if (!isStream) return response;
  const start = (stream) => {
    wire.deliver = (text) => stream.enqueue(new TextEncoder().encode(text));
    wire.cut = () => { wire.down = true; stream.error(new TypeError("network error")); };
  };
  return new Response(response.body.pipeThrough(new TransformStream({ start })), response);
};
"""


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


@pytest.fixture
def visit():
    """Opens a tab. Afterwards, none may have had a script error or asked another host."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "These tests need chromium on PATH."
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)

        def open_tab(service, person, place="", *, stream_down=False, **device):
            page, token = browser.new_page(**device), token_of(person)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
            page.on(
                "request",
                lambda request: (
                    (not request.url.startswith(service.url) or token in request.url)
                    and faults.append(request.url)
                ),
            )
            page.add_init_script(f"{WIRE}wire.down = {json.dumps(stream_down)};")
            page.goto(f"{service.url}/#token={token}&{place}")
            return page

        yield open_tab
        browser.close()
    assert faults == []


def write(page, text):
    page.get_by_role("textbox").fill(text)
    page.get_by_role("textbox").press("Enter")


def send(page, text):
    """Write, and wait until the turn is over: the page takes no other message before that."""
    write(page, text)
    page.wait_for_function("() => !document.querySelector('textarea').value")
    page.locator(".working").wait_for(state="hidden")


def release(page):
    page.wait_for_function("() => wire.release")
    page.evaluate("wire.release()")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tab_to(page, text):
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent").startswith(text):
            return page.keyboard.press("Enter")
    raise AssertionError(f"The keyboard cannot reach {text}.")


def test_the_story_by_keyboard(service, visit, expect, provider):
    customer, approver = visit(service, CUSTOMER), visit(service, AGENT)
    expect(approver.get_by_text("Nothing is waiting.")).to_be_visible()
    expect(customer.get_by_role("textbox")).to_be_focused()
    assert "token" not in customer.url
    log = customer.get_by_role("log")
    for text, answer in {
        "Can I get a refund for order 4821?": "Is the item still unopened?",
        "It is unopened.": "Awaiting approval",
    }.items():
        customer.keyboard.type(f"{text}\n")
        expect(log).to_contain_text(answer)
        expect(customer.get_by_role("textbox")).to_have_value("")
        expect(customer.locator(".working")).to_be_hidden()

    tab_to(customer, "Returns policy, section 3")
    expect(customer.get_by_role("dialog")).to_contain_text("within 30 days of delivery")
    customer.keyboard.press("Escape")

    expect(approver.get_by_role("link", name="Order 4821")).to_be_visible()
    tab_to(approver, "Order 4821")
    card = approver.get_by_role("region", name="Proposal")
    expect(card).to_be_focused()
    for shown in ("79.00 EUR", "Wireless headphones", "It is unopened", "section 3", "in 14 days"):
        expect(card).to_contain_text(shown)
    tab_to(approver, "Approve 79.00 EUR")
    expect(card).to_contain_text("Refunded")
    expect(approver.get_by_text("Nothing is waiting.")).to_be_visible()
    expect(log).to_contain_text("79.00 EUR has been refunded")
    before = log.inner_text()
    customer.reload()
    expect(log).to_have_text(before, use_inner_text=True)
    assert provider.paid_minor() == 7900


@pytest.fixture
def stopped(model, serve, visit, expect):
    """A customer's tab, after Stop in the middle of an answer."""
    service = serve(model=model.chat_model())
    model.add(say("You have 30 days ", pause := Pause(), "from delivery."))
    page = visit(service, CUSTOMER)
    write(page, "How long do I have?")
    expect(page.locator(".provisional")).to_contain_text(re.compile("Provisional.*30 days"))
    expect(page.get_by_role("textbox")).to_have_value("")
    press(page, "Stop")
    expect(page.locator(".notice")).to_contain_text("Stopped. No refund was sent")
    assert pause.hung_up.wait(10)
    return service, page, page.url.partition("#thread=")[2]


def test_a_delta_that_comes_after_stop_is_never_shown(stopped, model, expect):
    service, page, thread_id = stopped
    replay = service(CUSTOMER).get(f"/threads/{thread_id}/events?follow=false").text
    delta = json.loads(re.findall(r"data: (.*message\.delta.*)", replay)[-1])
    late = delta | {"seq": delta["seq"] + 1, "text": "or for ever"}
    page.evaluate("(text) => wire.deliver(text)", f"data: {json.dumps(late)}\n\n")

    log = page.get_by_role("log")
    expect(page.locator(".provisional")).to_have_text("Stopped · not an answerYou have 30 days")
    expect(log).not_to_contain_text("30 days")
    press(page, "Save what I see")
    expect(log.locator(".fragment .bubble")).to_have_text("You have 30 days")
    press(page, "Delete draft")
    expect(page.locator("main")).not_to_contain_text("30 days")

    model.add(say("One month."))
    press(page, "Continue from saved state")
    expect(log.locator(".bubble")).to_have_text(["How long do I have?", "One month."])
    expect(page.locator("main")).not_to_contain_text("for ever")


def test_a_read_from_before_a_draft_was_saved_does_not_hide_it(stopped, expect):
    _, page, thread_id = stopped
    page.evaluate(f"wire.hold = 'threads/{thread_id}'; wire.cut(); wire.down = false")
    page.wait_for_function("() => wire.release")
    with page.expect_response("**/fragments") as saving:
        press(page, "Save what I see")
    saving.value.finished()
    release(page)
    press(page.get_by_role("log"), "Delete draft")
    expect(page.locator("main")).not_to_contain_text("30 days")


def test_two_tabs_go_on_from_one_stop(stopped, model, visit, expect):
    service, first, thread_id = stopped
    second = visit(service, CUSTOMER, f"thread={thread_id}", stream_down=True)
    expect(second.get_by_role("button", name="Continue from saved state")).to_be_visible()

    model.add(say("One month."), say("Gift cards cannot be refunded."))
    press(first, "Continue from saved state")
    expect(first.get_by_role("log")).to_contain_text("One month.")

    press(second, "Change my request")
    expect(second.get_by_role("textbox")).to_have_value("How long do I have?")
    write(second, "And gift cards?")
    expect(second.get_by_role("alert")).to_contain_text("has moved on")
    assert len(model.requests) == 2

    second.evaluate("wire.down = false")
    press(second, "Start a new branch")
    expect(second).not_to_have_url(re.compile(thread_id))
    expect(second.get_by_role("textbox")).to_have_value("And gift cards?")
    press(second, "Send")
    expect(second.get_by_role("log").locator(".bubble")).to_have_text(
        ["How long do I have?", "And gift cards?", "Gift cards cannot be refunded."]
    )
    expect(first.get_by_role("log")).not_to_contain_text("gift cards")


def test_a_reconnect_and_a_reload_are_not_a_cancel(model, serve, visit, expect):
    page = visit(serve(model=model.chat_model()), CUSTOMER)
    model.add(say("You have ", first := Pause(), "30 days ", second := Pause(), "in all."))
    write(page, "How long do I have?")
    draft = page.locator(".provisional .bubble")
    expect(draft).to_have_text("You have")
    page.evaluate("wire.cut()")
    expect(page.get_by_text("Connection lost")).to_be_visible()
    first.release()
    page.evaluate("wire.down = false")
    expect(draft).to_have_text("You have 30 days")
    expect(page.get_by_text("Connection lost")).to_be_hidden()

    page.reload()
    expect(draft).to_have_text("You have 30 days")
    second.release()
    expect(page.get_by_role("log")).to_contain_text("You have 30 days in all.")
    expect(draft).to_be_hidden()
    assert len(model.requests) == 1


def test_it_goes_on_after_a_proxys_error(service, visit, expect):
    propose(service(CUSTOMER))
    page = visit(service, CUSTOMER, "thread=t", stream_down=True)
    expect(page.get_by_role("log")).to_be_visible()
    bad_gateway = {"status": 502, "json": {"message": "Bad gateway"}}
    page.route("**/events", lambda route: route.fulfill(**bad_gateway), times=1)
    page.evaluate("wire.down = false")
    service(AGENT).post("/threads/t/replies", json={"text": "We are back."})
    expect(page.get_by_role("log")).to_contain_text("We are back.")


def test_stop_during_a_payment_says_that_it_has_gone(service, visit, expect, provider):
    proposal, gate = propose(service(CUSTOMER)), provider.pause("before_refund")
    page = visit(service, AGENT, f"thread=t&proposal={proposal['id']}")
    card = page.get_by_role("region", name="Proposal")
    expect(card).to_be_focused()
    press(page, "Approve 79.00 EUR")
    gate.wait_until_reached()
    press(page, "Stop")
    expect(page.locator(".chat .notice")).to_contain_text("already gone to the payment provider")
    gate.open()
    expect(card).to_contain_text("Refunded")


def test_markup_stays_text(service, visit, expect, orders, policy):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    orders.add("<i>7</i>", (markup, 1, 7900))
    (policy / "returns-policy.md").write_text(DOCUMENT.replace("full refund", markup))
    proposal = propose(service(CUSTOMER), order_id="<i>7</i>")

    customer = visit(service, CUSTOMER, "thread=t")
    send(customer, markup)
    expect(customer.locator(".user .bubble")).to_have_text(markup)
    approver = visit(service, AGENT, f"thread=t&proposal={proposal['id']}")
    expect(approver.get_by_role("table")).to_contain_text(markup)
    for page in (customer, approver):
        expect(page.get_by_role("navigation")).to_contain_text("Order <i>7</i>")
        expect(page.get_by_role("log")).to_contain_text(markup)
        page.get_by_role("button", name="Returns policy").first.click()
        expect(page.get_by_role("dialog")).to_contain_text(markup)
        expect(page.locator("#app, dialog").locator("img, b, i")).to_have_count(0)


def test_staff_tick_lower_and_reject_on_a_phone(service, visit, expect, policy, provider):
    write_policy(policy, allow='confirm = ["returned"]')
    propose(service(CUSTOMER))
    page = visit(service, AGENT, **PHONE)
    page.evaluate("wire.hold = 'threads/t'")
    page.get_by_role("link", name="Order 4821").click()
    press(page, "Approve 79.00 EUR")
    release(page)  # The conversation comes late, and must not take the focus away.
    expect(page.get_by_role("log")).to_be_visible()
    expect(page.get_by_label("The parcel is back")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    press(page, "Lower")
    page.get_by_label("Reason").fill("Scratched.")
    page.get_by_label("Amount in EUR").fill("1,000")
    press(page, "Propose less")
    expect(page.get_by_role("dialog")).to_contain_text("Write the amount like 12.50")
    page.get_by_label("Amount in EUR").fill("50,5")
    press(page, "Propose less")
    card = page.get_by_role("region", name="Proposal")
    expect(card.get_by_role("table")).to_contain_text("Lowered by staff\u221228.50Total50.50 EUR")
    expect(page.get_by_role("log")).to_be_visible()

    press(page, "Reject")
    press(page, "Reject the refund")
    expect(card).to_contain_text("Rejected")
    page.get_by_role("button", name="Queue").click()
    expect(page.get_by_text("Nothing is waiting.")).to_be_visible()
    assert not provider.requests


def test_what_needs_a_person(service, desk, visit, expect, provider, clock, orders):
    provider.script(*["lose_request"] * 10)
    desk.approve(propose(service(CUSTOMER))["id"], by=AGENT)
    clock.advance(provider.key_lifetime + timedelta(hours=1))
    desk.sweep()
    page = visit(service, SUPERVISOR)
    expect(page.get_by_text("Nothing is waiting.")).to_be_visible()
    page.get_by_role("link", name=re.compile("Order 4821.*Needs review")).click()
    expect(page.get_by_role("region", name="Proposal")).to_be_focused()
    press(page, "It was not paid")
    page.get_by_label("How you know").fill("Nothing in the dashboard.")
    press(page, "Record it")
    expect(page.get_by_text("All settled.")).to_be_visible()

    page.get_by_role("link", name="Refund failed").click()
    expect(page.get_by_role("region", name="Proposal")).to_be_hidden()
    send(page, "Sorry, we will put this right.")
    expect(page.get_by_text("Nobody is waiting.")).to_be_visible()

    orders.add("9", 1500, currency="JPY")
    press(page, "Make an exception")
    page.get_by_label("Order number").fill("9")
    page.get_by_label("Reason").fill("To make up for it.")
    press(page, "Propose it")
    expect(page.locator(".amount")).to_have_text("1500 JPY")


def test_a_long_conversation_and_an_expired_link(service, visit, expect):
    propose(service(CUSTOMER))
    agent = service(AGENT)
    for number in range(60):
        agent.post("/threads/t/replies", json={"text": f"Note {number}"})
    page = visit(service, CUSTOMER, "thread=t")
    messages = page.get_by_role("log").get_by_role("article")
    expect(messages).to_have_count(50)
    agent.post("/threads/t/replies", json={"text": "The last"})
    expect(messages).to_have_count(51)
    press(page, "Show earlier messages")
    expect(messages).to_have_count(62)

    page.get_by_role("textbox").fill("Hello?")
    # In one step, or the page's own polling could meet the expired token first.
    page.evaluate(
        """(token) => {
          sessionStorage.setItem("token", token);
          document.querySelector(".composer").requestSubmit();
        }""",
        EXPIRED,
    )
    expect(page.get_by_text("Your sign-in has expired")).to_be_visible()
    page.get_by_label("Link or token").fill(f"{service.url}/#token={token_of(CUSTOMER)}")
    press(page, "Sign in")
    expect(page.get_by_role("log")).to_contain_text("The last")


def test_a_late_refusal_of_the_old_token_leaves_the_new_one(service, visit, expect):
    page = visit(service, CUSTOMER)
    expect(page.get_by_role("textbox")).to_be_visible()
    answers = page.evaluate(
        """async (expired) => {
          const { get, token } = await import("/page/api.js");
          const good = token.get();
          token.set(expired);
          const refused = get("me").catch((error) => error.code);
          token.set(good);
          return [await refused, (await get("me")).id];
        }""",
        EXPIRED,
    )
    assert answers == ["unauthorized", CUSTOMER.id]
