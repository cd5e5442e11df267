# A case of your own. Play it with: spy-phone --case case.yaml
version: 1
title: The Lost Teddy
villain: Mister Fluff
plot: He has taken every teddy bear in town. Catch him before bedtime!
threat: No more cuddles for you!
ending: The teddies are home in time for a story.
# easy, normal, hard, or a number of rounds
clock: easy
# none, tip-off, no-flying, airports-closed, restless, roadblocks, near-or-far, double-dash or silent
twist: no-flying
