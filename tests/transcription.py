"""The CrowdSense rule for two labels, step by step and in exact fractions.

It shares no code with the engine. The caller supplies the random draw.
"""

from fractions import Fraction


class Transcription:
    def __init__(self, labelers, epsilon, k):
        self.labelers = list(labelers)
        self.epsilon = Fraction(str(epsilon))
        self.k = k
        self.a = dict.fromkeys(labelers, 0)
        self.c = dict.fromkeys(labelers, 0)

    def item(self, votes, draw):
        """Given everyone's vote as +1 or -1: the rounds of asks, and +1, -1 or 0 for a tie."""
        q = {i: Fraction(self.a[i] + self.k, self.c[i] + 2 * self.k) for i in self.labelers}
        ranked = sorted(self.labelers, key=lambda i: (-q[i], self.labelers.index(i)))

        rest = ranked[2:]
        s = ranked[:2] + ([rest[int(draw * len(rest))]] if rest else [])
        rounds = [list(s)]
        while True:
            score = sum(votes[i] * q[i] for i in s)
            left = [i for i in ranked if i not in s]
            if not left or not (abs(score) - q[left[0]]) / (len(s) + 1) < self.epsilon:
                break
            s.append(left[0])
            rounds.append([left[0]])

        decision = (score > 0) - (score < 0)
        if decision:
            for i in s:
                self.c[i] += 1
                self.a[i] += votes[i] == decision
        return rounds, decision

    def counts(self):
        return {i: (self.a[i], self.c[i]) for i in self.labelers}
