# The slots of the invariance cases.
good: [splendid, marvelous, stellar, delightful, terrific, admirable, phenomenal]
good_person: [courteous, delightful, terrific, marvelous, phenomenal, splendid]
bad: [atrocious, dismal, abysmal, appalling, shoddy, horrid, lousy, deplorable]
route_kind: [seasonal, transatlantic]
look: [turquoise, rectangular]
city: [Tulsa, Lisbon, Boise, Nairobi, Osaka, Omaha]
airline: [United, Delta, JetBlue, Southwest, American, Alaska Airlines, Lufthansa, Qantas, Ryanair]
at: ["", "", "@united", "@AmericanAir", "@JetBlue", "@SouthwestAir", "@Delta", "@AlaskaAir"]
thing: [service, meal, boarding process, cabin, seat, breakfast, entertainment system]
person: [gate agent, purser, captain, phone rep, flight attendant, lounge host]
object: [luggage tag, carry-on, pet carrier, suitcase, instrument case]
day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
month: [January, March, April, June, August, October, November]
number: ["14", "27", "86", "212", "409", "731", "1158", "2640", "5093"]
hours: [three, four, five, six, "3", "5", "7"]
mishap:
  - left my suitcase in {city}
  - gave my seat to somebody else
  - charged my card twice
  - snapped the wheel off my stroller
  - kept us on the tarmac for {hours} hours
  - hung up on me again
  - stranded us overnight in {city}
