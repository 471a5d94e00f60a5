"""The floor for launch time and key echo: a Textual app that only shows what is typed."""

from textual.app import App
from textual.widgets import Footer, Static


class Baseline(App):
    typed = ""

    def compose(self):
        self.line = Static("ready", markup=False)
        yield self.line
        yield Footer()

    def on_key(self, event):
        self.typed = self.typed[:-1] if event.key == "backspace" else self.typed + event.key
        self.line.update(f"ready {self.typed}")


if __name__ == "__main__":
    Baseline().run()
