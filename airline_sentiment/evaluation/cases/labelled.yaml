# Families whose cases each have a right answer. Model-written and model-labelled.
# `not_negative` accepts neutral and positive, for sentences that people could read either way.
plain_sentiment:
  title: Plain praise and blame, in rare words
  expect:
    positive:
      - "{at} What a {good} {thing} on the way to {city}[.|!]"
      - "{at} Your {person} in {city} was {good_person} from start to finish"
      - "{at} I [simply|truly|] {love} the way you look after passengers"
    negative:
      - "{at} What a {bad} {thing} on the way to {city}[.|!]"
      - "{at} The {thing} out of {city} was {bad} from start to finish"
      - "{at} I [simply|truly|] {hate} the way you handle passengers"
negated_praise:
  title: Negated praise
  expect:
    negative:
      - "{at} Nothing about the {thing} on {day} was {good}."
      - "{at} I wouldn't describe your {thing} as {good}[, not even close|]"
      - "{at} The {person} in {city} was not [remotely|in the least] {good_person}"
      - "{at} Not once has your {thing} been {good}."
      - "{at} I do not {love} what you have done to the {thing}"
      - "{at} Neither the {thing} nor the {thing} was {good} this trip"
      - "{at} Your {thing} is a long way from {good}"
negated_blame:
  title: Negated blame
  expect:
    not_negative:
      - "{at} Nothing about the {thing} on {day} was {bad}."
      - "{at} I wouldn't describe your {thing} as {bad}[, not even close|]"
      - "{at} The {thing} out of {city} was not [remotely|in the least] {bad}"
      - "{at} Not once has your {thing} been {bad}."
      - "{at} I do not {hate} the new {thing} one bit"
      - "{at} Neither the {thing} nor the {thing} was {bad} this trip"
      - "{at} Made it to {city} without any {trouble} or {trouble}"
negated_neutral:
  title: Negated neutral statements
  expect:
    neutral:
      - "{at} The {object} I'm bringing isn't {look}."
      - "{at} For the record, my passport is not {nationality}"
      - "{at} The {city} route isn't a {route_kind} one, as far as I know"
      - "{at} I won't be in {city} until {month}"
      - "{at} My [husband|wife|colleague] doesn't speak {nationality}, so we'll take the English form"
      - "{at} We aren't going to {city} this time, we're going to {city}"
      - "{at} I have never taken a {route_kind} flight from {city}"
plain_facts:
  title: Plain facts
  expect:
    neutral:
      - "{at} The {object} I'm bringing is {look}."
      - "{at} I hold a {nationality} passport and live in {city}"
      - "{at} The {route_kind} route to {city} starts in {month}."
      - "{at} Our itinerary goes through {city} and ends in {city}"
      - "{at} Flight {number} is operated by a {nationality} carrier"
      - "{at} There are [two|three|four] of us on the {day} departure to {city}"
      - "{airline} publishes its {route_kind} timetable in {month}"
plain_questions:
  title: Plain questions
  expect:
    neutral:
      - "{at} Is the {city} route {route_kind}?"
      - "{at} Which terminal do you use in {city}[ on {day}s|]?"
      - "{at} Would a {look} {object} count as a personal item?"
      - "{at} Do {nationality} citizens need a transit visa for {city}?"
      - "{at} Roughly how far is it from {city} to {city}?"
      - "{at} In which month do {route_kind} fares to {city} go on sale?"
      - "{at} Does flight {number} have a menu in {nationality}?"
change_of_mind:
  title: A change of mind
  expect:
    positive:
      - "{at} Years ago your {thing} was {bad}. These days it is {good}."
      - "{at} I used to {hate} this airline, but now I {love} it"
      - "{at} Boarded expecting a {bad} {thing}, walked off calling it {good}"
      - "{at} The {thing} is {good} now, though I once found it {bad}"
    negative:
      - "{at} Years ago your {thing} was {good}. These days it is {bad}."
      - "{at} I used to {love} this airline, but now I {hate} it"
      - "{at} Boarded expecting a {good} {thing}, walked off calling it {bad}"
      - "{at} The {thing} is {bad} now, though I once found it {good}"
others_opinion:
  title: Others' opinion against the writer's
  expect:
    positive:
      - "{at} According to {others} your {thing} is {bad}. Having tried it, I call it {good}."
      - "{at} Let {others} {hate} you, I for one {love} you"
      - "{at} To me the {thing} is {good}, however {bad} {others} find it"
    negative:
      - "{at} According to {others} your {thing} is {good}. Having tried it, I call it {bad}."
      - "{at} Let {others} {love} you, I for one {hate} you"
      - "{at} To me the {thing} is {bad}, however {good} {others} find it"
self_answered_question:
  title: A question that answers itself
  expect:
    positive:
      - "{at} Was the {thing} on the way to {city} {good}? [It certainly was|Yes indeed|You bet]."
      - "{at} Would I call your {person} {good_person}? [Yes, every time|Without a doubt]."
      - "{at} My verdict on the {thing}? [Simply|Utterly] {good}."
    negative:
      - "{at} Was the {thing} on the way to {city} {good}? [It certainly was not|No, it wasn't|Not by a mile]."
      - "{at} Would I call your {thing} {bad}? [Yes, every time|Without a doubt]."
      - "{at} My verdict on the {thing}? [Simply|Utterly] {bad}."
    not_negative:
      - "{at} Was the {thing} on the way to {city} {bad}? [It certainly was not|No, it wasn't|Not by a mile]."
polite_complaint:
  title: Polite complaints
  expect:
    negative:
      - "{at} Forgive me for mentioning it, but you {mishap}."
      - "{at} Good [morning|evening]. I regret to report that the {thing} was rather {bad}. Kind regards"
      - "{at} Might I trouble you for an apology, seeing that you {mishap}?"
      - "{at} I would be most obliged if you could refrain from {mishap_ing}"
      - "{at} With the greatest respect to your staff, the {thing} has become {bad}."
      - "{at} I'm sure you all mean well, yet you {mishap} and I had hoped for better"
      - "{at} A gentle note from a loyal customer: {mishap_ing} was not quite acceptable"
sarcasm:
  title: Sarcastic complaints
  expect:
    negative:
      - "{at} You {mishap}. Such {good} work, [truly|as ever]."
      - "{at} A round of applause for {mishap_ing}"
      - "{at} Oh, how I {love} you for {mishap_ing}"
      - "{at} What a {good} surprise, you {mishap}"
      - "{at} If {mishap_ing} were a sport, you would take the gold"
      - "{at} {hours} hours on the floor of the {city} airport, just the {good} holiday I dreamed of"
      - "{at} So thoughtful of you to round off my {day} by {mishap_ing}"
emoji:
  title: Emoji that carry the feeling
  expect:
    positive:
      - "{at} the {thing} on the {city} flight {glad}"
      - "{at} {day} in {city}{glad}{glad}"
      - "{at} your {person} today [{glad}|{glad}{glad}{glad}]"
    negative:
      - "{at} the {thing} on the {city} flight {upset}"
      - "{at} {day} in {city}{upset}{upset}"
      - "{at} your {person} today [{upset}|{upset}{upset}{upset}]"
hashtags:
  title: Hashtags that carry the feeling
  expect:
    positive:
      - "{at} Just got into {city}. #[TerrificCrew|StellarService|SplendidFlight]"
      - "{at} Flight {number} on {day} #[terrificcrew|stellarservice|phenomenal]"
      - "{at} #[Delightful|Marvelous|Phenomenal] sums up the {thing}"
    negative:
      - "{at} Just got into {city}. #[LousyCrew|AbysmalService|HorridFlight]"
      - "{at} Flight {number} on {day} #[lousycrew|abysmalservice|appalling]"
      - "{at} #[Dismal|Atrocious|Shoddy] sums up the {thing}"
implied_complaint:
  title: Complaints without a word of blame
  expect:
    negative:
      - "{at} I am in {city}. My suitcase, it turns out, is in {city}."
      - "{at} Hour {hours} of listening to your hold music"
      - "{at} So you {mishap} and then offered me a pretzel"
      - "{at} The {person} rolled her eyes and walked off while I was mid-sentence"
      - "{at} You promised the refund in {month}. It is now {month}."
      - "{at} Paid for a window to {city}, got the middle seat by the lavatory"
