"""Mysterium played through sockets."""

from tests.browser.company import Company

GHOST = 0


class Script(Company):
    """People in every seat. The first is the host and the ghost."""

    def __init__(self, party, names, **options):
        super().__init__(party, "mysterium", names, timer="off", **options)
        self.act(GHOST, "choose_lead", member=self.view(GHOST)["you"])
        self.act(GHOST, "start")

    def give(self, cards=1):
        while waiting := self.play["may"]["give_vision"]:
            self.act(GHOST, "give_vision", hour=self.play["hour"], psychic=waiting[0], cards=self.play["hand"][:cards])

    def guess(self, wrong=()):
        play = self.play
        for index, psychic in enumerate(play["psychics"]):
            if psychic["dreaming"]:
                stage = len(psychic["found"])
                answer = play["answers"][index][stage]
                card = min(set(play["table"][stage]) - {answer}) if index in wrong else answer
                self.act(psychic["seat"], "place_pawn", hour=play["hour"], psychic=index, card=card)

    def bet(self, seat, psychic, agrees):
        card = self.play["psychics"][psychic]["pawn"]
        self.act(seat, "place_token", hour=self.play["hour"], psychic=psychic, card=card, agrees=agrees)

    def get_ready(self):
        while self.play["phase"] == "guesses":
            self.act(self.play["waiting_for"][0], "ready", hour=self.play["hour"])

    def knock(self, psychic=None):
        self.act(GHOST, "give_verdict", hour=self.play["hour"], psychic=psychic)

    def play_hour(self, cards=1, wrong=()):
        self.give(cards)
        self.guess(wrong)
        self.get_ready()
        self.knock()

    def to_finale(self):
        while not self.play["finale"]:
            self.play_hour()

    def choose_culprit(self, group):
        self.act(GHOST, "choose_culprit", group=group, cards=self.play["hand"][:3])

    def vote(self, groups):
        """Each seat from 1 votes for its group in `groups` when its turn comes."""
        while self.play["phase"] == "vote":
            seat = self.play["waiting_for"][0]
            self.act(seat, "cast_vote", group=groups[seat - 1])
