"""A WebKitGTK window that prints to PDF. Its arguments are a proxy's address, and the file for a page's own print().

Each line of input is [command, body], as WebDriver names them. It is answered by a line with a value or an error.
"""

import base64
import json
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gio, GLib, Gtk, WebKit2

proxy, spool = sys.argv[1], Path(sys.argv[2])


def answer(**reply: object) -> None:
    print(json.dumps(reply), flush=True)


def print_to(job: WebKit2.PrintOperation, file: Path, width_cm: float, height_cm: float) -> None:
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, file.as_uri())
    setup = Gtk.PageSetup()
    setup.set_paper_size(Gtk.PaperSize.new_custom("paper", "paper", 10 * width_cm, 10 * height_cm, Gtk.Unit.MM))
    job.set_print_settings(settings)
    job.set_page_setup(setup)
    job.print_()


def on_print(_view: WebKit2.WebView, job: WebKit2.PrintOperation) -> bool:
    print_to(job, spool, 21.59, 27.94)
    return True  # in place of the dialog


def print_page(page: dict[str, float]) -> None:
    file = spool.with_name("asked.pdf")
    file.unlink(missing_ok=True)
    job = WebKit2.PrintOperation.new(view)
    job.connect("finished", lambda _: answer(value=base64.b64encode(file.read_bytes()).decode()))
    print_to(job, file, page["width"], page["height"])


def load(url: str) -> None:
    def on_change(_view: WebKit2.WebView, event: WebKit2.LoadEvent) -> None:
        if event == WebKit2.LoadEvent.COMMITTED:
            view.disconnect(handler)
            answer(value=None)

    handler = view.connect("load-changed", on_change)
    view.load_uri(url)


def execute(script: str) -> None:
    def on_done(_view: WebKit2.WebView, result: Gio.AsyncResult) -> None:
        try:
            answer(value=json.loads(view.call_async_javascript_function_finish(result).to_json(0)))
        except GLib.Error as error:
            answer(error=error.message)

    body = "return new Promise(function () {" + script + "})"
    view.call_async_javascript_function(body, -1, None, None, None, None, on_done)


def on_command(*_: object) -> bool:
    match json.loads(sys.stdin.readline() or "null"):
        case None:
            Gtk.main_quit()
        case ["url", body]:
            load(body["url"])
        case ["execute/async", body]:
            execute(body["script"])
        case ["print", body]:
            print_page(body["page"])
        case _:
            answer(error="this window only loads, runs scripts and prints")
    return True


context = WebKit2.WebContext.new_ephemeral()
context.get_website_data_manager().set_network_proxy_settings(
    WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings.new("http://" + proxy, None)
)
view = WebKit2.WebView.new_with_context(context)
view.get_settings().set_print_backgrounds(False)
view.connect("print", on_print)
window = Gtk.Window(default_width=1366, default_height=768)
window.add(view)
window.show_all()
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, on_command)
Gtk.main()
