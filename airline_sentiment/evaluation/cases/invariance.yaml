# Families whose cases are pairs that must get the same answer. Model-written.
# `change` names what differs within a pair. Each has praise, blame and plain sentences.
other_airline:
  title: Another airline
  change: airline
  patterns:
    - "The {thing} on {airline} was {good} this {day}"
    - "Hats off to {airline}, the {person} got us to {city} with a smile"
    - "The {thing} on {airline} was {bad} this {day}"
    - "So {airline} {mishap}"
    - "Taking {airline} to {city} in {month}"
    - "Does {airline} run a {route_kind} route to {city}?"
other_city:
  title: Another city
  change: city
  patterns:
    - "{at} {good} {thing} all the way to {city}, thank you"
    - "{at} Your {person} in {city} went out of her way for us"
    - "{at} {bad} {thing} all the way to {city}"
    - "{at} Been waiting {hours} hours for my bag in {city}"
    - "{at} I connect in {city} on {day}"
    - "{at} Is there a lounge in {city}[ that opens on {day}s|]?"
other_number:
  title: Another number
  change: number
  patterns:
    - "{at} The {person} on flight {number} was {good_person}"
    - "{at} Flight {number} got into {city} early, well done"
    - "{at} The {thing} on flight {number} was {bad}"
    - "{at} Flight {number} has been pushed back yet again, {hours} hours now"
    - "{at} I'm booked on {number} to {city} this {day}"
    - "{at} Which aircraft flies as {number} in {month}?"
letter_case:
  title: Another letter case
  change: case
  patterns: &everyday
    - "{at} Really {good} {thing} between {city} and {city}"
    - "{at} Please thank the {person} who helped my mother on {day}"
    - "{at} Really {bad} {thing} between {city} and {city}"
    - "{at} Nobody has explained why you {mishap}"
    - "{at} Heading to {city} on {day} with one {object}"
    - "{at} Where should I collect my {object} in {city}?"
apostrophe:
  title: A curly or missing apostrophe
  change: apostrophe
  patterns:
    - "{at} Couldn't have asked for a more {good_person} {person}"
    - "{at} You're {good}, and that's why I keep booking {city} with you"
    - "{at} The {thing} wasn't {good} and I won't be back"
    - "{at} You {mishap} and I still haven't heard a word"
    - "{at} I'm due in {city} on {day}, that's the {route_kind} flight"
    - "{at} What's the size limit for a {object} that isn't {look}?"
typo:
  title: A typo
  change: typo
  patterns: *everyday
