/** `tenths` and `hundredths` are number formats of the speaker. */
export const ANALYSIS = {
  "figure.tenths": "{value, number, tenths}",
  "figure.hundredths": "{value, number, hundredths}",
  "percent.under": "<{figure}%",
  "percent.over": ">{figure}%",
  "percent.of": "{figure}%",
  "points.lost": "−{figure}",
  "points.gained": "+{figure}",
  "review.worse":
    "{mark, select, blunder {A blunder} mistake {A mistake} other {A small slip}}: {best} was {cost} points better.",
  "review.best": "Best play.",
  "review.as-good": "As good as the best.",
  "review.luck": "Luck {luck}.",
  "review.dice": "The dice counted for more than the choices.",
  "review.choices": "The choices counted for more than the dice.",
  "review.worth": "For {name}, luck was worth {luck} points, and everyone's choices {skill}.",
};
