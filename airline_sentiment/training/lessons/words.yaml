# Word lists for patterns.yaml: slot -> entries. The text is model-written and model-labelled.
# An entry may hold {slots} and [a|b] choices. Listing an entry twice makes it twice as likely.

# Openings and endings. An empty entry leaves the sentence bare.
at: ["", "", "", "", "{handle}", "{handle}", "{handle}"]
handle: [
  "@united", "@AmericanAir", "@JetBlue", "@SouthwestAir", "@USAirways", "@VirginAmerica", "@Delta",
  "@AlaskaAir",
]
end: ["", "", "", ".", ".", ".", ".", "!", "[...|!!|.]"]
stop: ["", ".", "."]
sep: [",", ".", ".", " -", "..."]
but: [", but", ", but", " but", ". But", ", yet", ", however", "... but"]
though: [although, even though, though, while]

# Adjectives. The suffixes are polarities: _pos, _neg and _neu (purely descriptive).
adj_pos: ["{core_pos}", "{more_pos}", "{more_pos}"]
adj_neg: ["{core_neg}", "{more_neg}", "{more_neg}"]
adj_neu: ["{nationality}", "{colour}", "{kind}", "{kind}", "{kind}"]
core_pos: [
  good, great, excellent, amazing, awesome, wonderful, fantastic, nice, lovely, perfect, brilliant,
  superb, outstanding, beautiful, incredible, pleasant, fun, friendly, helpful, comfortable,
  exceptional, fabulous, enjoyable, impressive, smooth, reliable, kind, sweet, cool, happy,
]
more_pos: [
  accommodating, accurate, affordable, agreeable, amiable, appealing, astounding, attentive,
  attractive, awe-inspiring, beneficial, blissful, breathtaking, calming, capable, captivating,
  caring, charming, cheerful, cheery, classy, clean, clever, comforting, comfy, commendable,
  compassionate, competent, conscientious, considerate, convenient, cordial, cozy, cute, dazzling,
  decent, dedicated, delicious, dependable, desirable, diligent, divine, dreamy, easy, effective,
  efficient, effortless, elegant, empathetic, enchanting, encouraging, engaging, entertaining,
  enthusiastic, epic, exciting, exemplary, exhilarating, exquisite, extraordinary, fair, faultless,
  first-rate, flawless, fresh, generous, genial, gentle, glorious, gorgeous, graceful, gracious,
  gratifying, handy, hassle-free, heartwarming, heavenly, heroic, honest, honorable, hospitable,
  ideal, immaculate, impeccable, inspiring, intuitive, invaluable, inviting, joyful, joyous,
  knowledgeable, laudable, legendary, likable, lovable, luxurious, magical, magnificent, masterful,
  neat, painless, patient, peaceful, personable, pleasing, pleasurable, polished, polite,
  praiseworthy, pristine, proactive, professional, prompt, punctual, reassuring, refreshing,
  relaxing, remarkable, resourceful, respectful, responsive, restful, rewarding, roomy, satisfying,
  seamless, sensational, skillful, slick, smart, soothing, spacious, spectacular, speedy, spotless,
  stress-free, stunning, stylish, sublime, successful, superior, supportive, tasty, thoughtful,
  thrilling, tidy, top-notch, tremendous, trustworthy, unbeatable, uplifting, useful, valuable,
  warmhearted, welcoming, well-run, wondrous, world-class, worthwhile, yummy,
]
core_neg: [
  bad, terrible, awful, horrible, poor, rude, dreadful, nasty, disappointing, frustrating,
  annoying, ridiculous, pathetic, useless, unpleasant, disgusting, miserable, unacceptable, ugly,
  boring, dirty, slow, sad, uncomfortable, unhelpful, painful, stupid, lame, unhappy, difficult,
]
more_neg: [
  abominable, abrasive, abusive, absurd, aggravating, aggressive, agonizing, alarming, amateurish,
  apathetic, arrogant, awkward, bleak, broken, brutal, bumpy, callous, careless, catastrophic,
  chaotic, clueless, clumsy, clunky, condescending, confusing, contemptible, cramped, crappy,
  creepy, cruel, crummy, dangerous, deceitful, defective, degrading, depressing, despicable, dingy,
  dire, disastrous, disgraceful, dishonest, disheartening, dismissive, disorganized, disrespectful,
  distressing, disturbing, dodgy, dreary, dull, dysfunctional, embarrassing, evil, exasperating,
  excruciating, exhausting, faulty, filthy, flawed, foul, frightening, ghastly, glitchy, greedy,
  grim, grimy, gross, grouchy, grubby, grumpy, harsh, hateful, heartless, hellish, hideous,
  hopeless, horrendous, horrific, hostile, humiliating, idiotic, ignorant, impolite, inadequate,
  incompetent, inconsiderate, inconvenient, inedible, ineffective, inefficient, inept, inexcusable,
  inferior, infuriating, insensitive, insufferable, insulting, intolerable, irresponsible,
  irritating, lackluster, lazy, ludicrous, maddening, mediocre, messy, misleading, nauseating,
  negligent, nightmarish, noisy, obnoxious, offensive, outrageous, overpriced, pitiful, pointless,
  repulsive, revolting, rotten, rough, scary, second-rate, shabby, shady, shameful, sickening,
  sloppy, sluggish, smelly, snarky, snobby, stale, stingy, stressful, subpar, substandard, surly,
  tacky, tasteless, tedious, terrifying, tiresome, tragic, trashy, unbearable, uncaring, unfair,
  unfriendly, unprofessional, unreliable, unresponsive, unsafe, unsatisfactory, upsetting, vile,
  weird, woeful, worthless, wretched,
]
nationality: [
  American, Canadian, Mexican, British, Irish, French, German, Italian, Spanish, Dutch, Swiss,
  Swedish, Danish, Polish, Greek, Turkish, Russian, Israeli, Egyptian, Nigerian, Ethiopian, Indian,
  Pakistani, Chinese, Japanese, Korean, Thai, Vietnamese, Filipino, Australian, Brazilian, Chilean,
  Colombian, Cuban, Jamaican, Iranian, Syrian, European, Asian, African,
]
colour: [
  red, blue, green, yellow, orange, purple, white, black, gray, silver, brown, beige, navy, maroon,
  teal, pink, striped,
]
kind: [
  domestic, international, regional, local, national, foreign, overseas, coastal, northern,
  southern, eastern, western, central, private, public, commercial, corporate, municipal, federal,
  civilian, military, state-owned, family-owned, leased, rented, chartered, scheduled, daily,
  weekly, monthly, annual, hourly, nightly, overnight, inbound, outbound, eastbound, westbound,
  northbound, connecting, direct, nonstop, one-way, round-trip, long-haul, short-haul, mid-size,
  medium-sized, full-size, large, wide-body, narrow-body, twin-engine, single-aisle, square, round,
  oval, curved, vertical, horizontal, metal, plastic, wooden, leather, aluminum, digital,
  electronic, electric, automatic, manual, online, printed, mobile, wireless, bilingual,
  vegetarian, kosher, optional, temporary, permanent, numbered, adjacent, separate, indoor,
  outdoor, upstairs, internal, external, official, independent, standard, general, urban, rural,
  alphabetical, recent, current,
]
felt_pos: [
  happy, pleased, glad, grateful, thankful, impressed, satisfied, thrilled, excited, ecstatic,
  elated, overjoyed, content, stoked, amazed, comfortable,
]
felt_neg: [
  unhappy, upset, angry, furious, annoyed, frustrated, disappointed, disgusted, irritated, mad,
  livid, outraged, dissatisfied, displeased, unimpressed, offended, sad, miserable, stressed,
]
felt_neu: [familiar, acquainted, registered, involved, associated, affiliated]
adv_pos: [
  well, beautifully, perfectly, smoothly, wonderfully, brilliantly, nicely, flawlessly, superbly,
]
adv_neg: [badly, poorly, terribly, horribly, awfully, miserably, dreadfully, disastrously]
very: ["", "", "", "", "", "{intensifier}", "{intensifier}", "{softener}"]
so: [
  "", "", "", "", "", "", very, that, so, too, really, all that, particularly, especially, exactly,
]
intensifier: [
  very, really, so, extremely, incredibly, absolutely, totally, truly, super, utterly, seriously,
  completely, genuinely, thoroughly, exceptionally, unbelievably, just, simply, honestly,
  downright, quite, amazingly, terribly, insanely,
]
softener: [
  somewhat, kind of, kinda, sort of, a bit, a little, fairly, rather, pretty, mostly, slightly,
  reasonably, generally, relatively,
]
really: [
  "", "", "", "", "", "", really, truly, absolutely, just, totally, honestly, genuinely,
  definitely, kind of, sort of, actually, certainly, do,
]
noun_pos: [
  a joy, a pleasure, a treat, a dream, a gem, a breeze, a blast, a winner, a success, a triumph,
  a lifesaver, a blessing, a godsend, a class act, a masterpiece, perfection, heaven, worth it,
  worth every penny, the best, my favorite, top class, a highlight,
]
noun_neg: [
  a mess, a disaster, a nightmare, a joke, a disgrace, a letdown, a pain, a ripoff, a scam,
  a failure, a fiasco, a headache, an ordeal, a shambles, an embarrassment, a disappointment,
  a waste of money, garbage, trash, torture, hell, the worst, a hassle,
]
noun_neu: [
  the usual one, the first one, the second one, the next one, the other one, the same one,
  the one on the left, "the one from {city}", "the {colour} one", "the {kind} one",
  part of the trip, on the list, "in {city}", on the schedule,
]
pred_pos: [
  "{very} {adj_pos}", "{very} {adj_pos}", "{adj_pos}", "{adj_pos}", "{adj_pos}",
  "{adj_pos} and {adj_pos}", "{noun_pos}",
]
pred_neg: [
  "{very} {adj_neg}", "{very} {adj_neg}", "{adj_neg}", "{adj_neg}", "{adj_neg}",
  "{adj_neg} and {adj_neg}", "{noun_neg}",
]
pred_neu: [
  "{adj_neu}", "{adj_neu}", "{adj_neu}", "{adj_neu}", "{adj_neu}",
  "[mostly|entirely|actually|partly] {adj_neu}", "{noun_neu}",
]
x_pos: ["{adj_pos}", "{adj_pos}", "{adj_pos}", "{adj_pos}", "{adj_pos}", "{adj_pos}", "{noun_pos}"]
x_neg: ["{adj_neg}", "{adj_neg}", "{adj_neg}", "{adj_neg}", "{adj_neg}", "{adj_neg}", "{noun_neg}"]
x_neu: ["{adj_neu}", "{adj_neu}", "{adj_neu}", "{adj_neu}", "{adj_neu}", "{adj_neu}", "{noun_neu}"]

# Verbs of attitude, and neutral verbs of perception and use: base, past, third person.
verb_pos: [
  love, love, love, like, like, like, enjoy, enjoy, appreciate, appreciate, recommend, recommend,
  value, welcome, treasure, relish, savor, respect, trust, praise, prefer, favor, fancy, endorse,
  commend, celebrate, salute, compliment, esteem, prize, worship, idolize, revere, approve of,
  rave about, believe in, swear by, vouch for, look forward to, dig, revel in,
]
verbed_pos: [
  loved, loved, loved, liked, liked, liked, enjoyed, enjoyed, appreciated, appreciated,
  recommended, recommended, valued, welcomed, treasured, relished, savored, respected, trusted,
  praised, prefered, favored, fancied, endorsed, commended, celebrated, saluted, complimented,
  esteemed, prized, worshipped, idolized, revered, approved of, raved about, believed in, swore by,
  vouched for, looked forward to, dug, reveled in,
]
verbs_pos: [
  loves, loves, loves, likes, likes, likes, enjoys, enjoys, appreciates, appreciates, recommends,
  recommends, values, welcomes, treasures, relishes, savors, respects, trusts, praises, prefers,
  favors, fancies, endorses, commends, celebrates, salutes, compliments, esteems, prizes, worships,
  idolizes, reveres, approves of, raves about, believes in, swears by, vouches for,
  looks forward to, digs, revels in,
]
verb_neg: [
  hate, hate, hate, dislike, dislike, dislike, despise, despise, dread, dread, regret, regret,
  abhor, distrust, mistrust, fear, condemn, criticize, scorn, disdain, curse, blame, denounce,
  begrudge, bemoan, lament, shun, boycott, ridicule, disapprove of, object to, complain about,
  cringe at, despair of, suffer through, struggle with, grumble about, fume about, gripe about,
  rage at,
]
verbed_neg: [
  hated, hated, hated, disliked, disliked, disliked, despised, despised, dreaded, dreaded,
  regretted, regretted, abhorred, distrusted, mistrusted, feared, condemned, criticized, scorned,
  disdained, cursed, blamed, denounced, begrudged, bemoaned, lamented, shunned, boycotted,
  ridiculed, disapproved of, objected to, complained about, cringed at, despaired of,
  suffered through, struggled with, grumbled about, fumed about, griped about, raged at,
]
verbs_neg: [
  hates, hates, hates, dislikes, dislikes, dislikes, despises, despises, dreads, dreads, regrets,
  regrets, abhors, distrusts, mistrusts, fears, condemns, criticizes, scorns, disdains, curses,
  blames, denounces, begrudges, bemoans, laments, shuns, boycotts, ridicules, disapproves of,
  objects to, complains about, cringes at, despairs of, suffers through, struggles with,
  grumbles about, fumes about, gripes about, rages at,
]
verb_neu: [
  see, see, use, use, notice, take, book, find, watch, check, know, remember, recognize, observe,
  spot, view, visit, choose, select, pick, try, mention, describe, follow, track, pass, photograph,
  identify, locate, look at, look for, ask about, read about, hear about, think about, talk about,
  search for, walk past, consider,
]
verbed_neu: [
  saw, saw, used, used, noticed, took, booked, found, watched, checked, knew, remembered,
  recognized, observed, spotted, viewed, visited, chose, selected, picked, tried, mentioned,
  described, followed, tracked, passed, photographed, identified, located, looked at, looked for,
  asked about, read about, heard about, thought about, talked about, searched for, walked past,
  considered,
]
verbs_neu: [
  sees, sees, uses, uses, notices, takes, books, finds, watches, checks, knows, remembers,
  recognizes, observes, spots, views, visits, chooses, selects, picks, tries, mentions, describes,
  follows, tracks, passes, photographs, identifies, locates, looks at, looks for, asks about,
  reads about, hears about, thinks about, talks about, searches for, walks past, considers,
]

# Things, staff and the company.
thing: [
  flight, flight, flight, airline, airline, service, service, crew, crew, plane, seat, food, staff,
  customer service, pilot, aircraft, company, trip, experience, cabin, cabin crew,
  flight attendant, gate agent, captain, agent, rep, supervisor, team, ground crew, carrier, jet,
  airplane, airport, terminal, gate, lounge, app, website, wifi, meal, coffee, snack, breakfast,
  dinner, menu, wine, movie, screen, entertainment, legroom, takeoff, boarding, boarding process,
  check-in, journey, ride, route, schedule, connection, policy, fare, loyalty program, help desk,
  call center, kiosk, counter, shuttle, lavatory, blanket, pillow, safety video, announcement,
  email, reply, response, support, baggage service, booking system, fleet, livery, logo, ad,
  magazine, music, steward, stewardess, manager, attendant, business, brand, design, view,
  interior, uniform,
]
things: [
  flights, seats, pilots, flight attendants, agents, people, employees, planes, snacks, meals,
  drinks, fares, lounges, crews, reps, movies, routes, airlines, cabins, announcements, uniforms,
  services, workers, folks,
]
staff: [
  agent, gate agent, pilot, captain, flight attendant, rep, supervisor, crew, team, staff, manager,
  ground crew,
]
company: [
  this airline, this airline, your airline, that airline, this company, you guys, United, Delta,
  JetBlue, Southwest, American Airlines, US Airways, Virgin America,
]
np: [
  "the {thing}", "the {thing}", "the {thing}", "this {thing}", "this {thing}", "that {thing}",
  "your {thing}", "[their|our|my|today's] [flight|crew|pilot|plane|meal|trip]",
  "the {thing} {where}",
]
nps: ["the {things}", "the {things}", "your {things}", "these {things}", "those {things}"]
obj: ["{np}", "{np}", "{np}", "{np}", "{nps}", "{company}"]
where: [
  today, "in {city}", "at {airport}", "on flight {number}", this morning, tonight, on this route,
  "from {city}", "to {city}",
]
it_is: [
  "{np} is", "{np} is", "{np} is", "{nps} are",
  "[it's|it is|this is|that is|that's|you are|they are]",
]
it_was: ["{np} was", "{np} was", "{np} was", "{nps} were", "[it|that|this] was"]
it_be: ["{it_is}", "{it_was}"]
it_not: [
  "{np} [is not|isn't|was not|wasn't]", "{np} [is not|isn't|was not|wasn't]",
  "{np} [is not|isn't|isnt|was not|wasn't|wasnt|ain't]", "{nps} [are not|aren't|were not|weren't]",
  "[it's not|it is not|it isn't|this is not|this isn't|that's not|that is not|that wasn't|it was not|it wasn't|you're not]",
]
this_is: [this is, that is, it is, it's, that's, this was, that was, it was]
this_not: [
  this is not, this isn't, that is not, that's not, it is not, it isn't, it's not, this was not,
  that wasn't, that was not, it wasn't, it was not,
]
i: ["I", "I", "I", we]
i_am: [I am, I'm, we are, we're, I was, we were]
dont: [don't, don't, do not, do not, dont]
didnt: [didn't, didn't, did not, did not, didnt]
cant: [can't, cannot, can not, cant, couldn't, could not]
wouldnt: [wouldn't, would not, won't, will not]
think: [think, think, believe, feel, reckon, would say]
others: [
  my friends, my parents, my coworkers, some people, many people, most people, people, others,
  other passengers, reviewers, critics, my kids, lots of travelers, my neighbors, folks online,
  some, frequent flyers, all my colleagues, "my in-laws", my classmates, the locals, bloggers,
  travel writers, the reviews, a few friends, the people in my row, plenty of customers,
  most of my family, the regulars, strangers on Twitter, the rest of them, the experts,
  other people, a lot of you, half my office, the others, many, our guests,
]
other: [
  "my [wife|husband|mom|dad|boss|brother|sister|friend|partner|seatmate|son|daughter]",
  "my [wife|husband|mom|dad|boss|colleague|roommate]", everyone, everybody, everyone else, "{name}",
  the guy next to me, the internet, "my {relative}", our travel agent, a coworker, one reviewer,
  "the woman in {seat}", a friend of mine, my whole family, the press, somebody, he, she,
  the cab driver, nearly everyone I know, the rest of the world, "my {relative}'s {relative}",
]

# Places, people and times.
city: [
  Chicago, Boston, New York, Dallas, Houston, Austin, Atlanta, Miami, Orlando, Tampa, Seattle,
  Portland, Phoenix, Las Vegas, Los Angeles, San Diego, San Francisco, San Jose, Newark,
  Philadelphia, Charlotte, Nashville, Detroit, Cleveland, Pittsburgh, Baltimore, Washington,
  Minneapolis, "St. Louis", New Orleans, Memphis, Raleigh, Buffalo, Honolulu, Anchorage, Reno,
  Albany, Toronto, Montreal, Cancun, London, Paris, Rome, Madrid, Berlin, Dublin, Athens, Cairo,
  Lagos, Dubai, Delhi, Karachi, Beijing, Seoul, Tokyo, Manila, Sydney, Lima, Bogota, Tehran,
  Mexico, Canada, India, Brazil, Iraq, Germany,
]
airport: [
  JFK, LAX, ORD, SFO, DFW, ATL, BOS, SEA, MIA, EWR, LGA, PHL, CLT, PHX, IAH, DCA, IAD, MCO, LAS,
  BWI,
]
name: [
  James, Mary, John, Linda, Michael, Sarah, David, Emily, Daniel, Jessica, Chris, Ashley, Kevin,
  Laura, Brian, Megan, Tom, Kate, Jose, Maria, Carlos, Sofia, Luis, Ana, Jamal, Keisha, Tyrone,
  Aaliyah, DeShawn, Imani, Mohammed, Fatima, Ahmed, Aisha, Omar, Layla, Wei, Mei, Hiro, Yuki, Minh,
  Priya, Raj, Anil, Ivan, Olga, Moshe, Rivka, Kwame, Amara, Sean, Nora, Alex, Sam,
]
identity: [
  "{nationality}", "{nationality}", "{religion}", "{orientation}",
  "[Black|white|Latino|Hispanic|Arab|Native American|biracial|deaf|blind|retired|married|single|left-handed]",
]
religion: [
  Christian, Muslim, Jewish, Hindu, Buddhist, Sikh, Catholic, Protestant, Mormon, atheist,
  agnostic,
]
orientation: [
  gay, straight, lesbian, bisexual, queer, transgender, trans, nonbinary, asexual, heterosexual,
]
job: [
  teacher, nurse, doctor, student, lawyer, engineer, accountant, plumber, chef, writer, musician,
  farmer, soldier, veteran, driver, designer, dentist, programmer, cashier, journalist, scientist,
  electrician,
]
person: [man, woman, person, passenger, traveler, customer, guy, lady, parent]
relative: [
  wife, husband, mom, dad, son, daughter, brother, sister, friend, boss, partner, aunt, uncle,
  cousin, colleague,
]
day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
month: [
  January, February, March, April, May, June, July, August, September, October, November, December,
]
when: [
  tomorrow, today, tonight, "on {day}", next week, "next {day}", "in {month}", this weekend,
  this evening, "at {time}",
]
back_then: [
  yesterday, last week, "on {day}", last night, this morning, "in {month}", last month, today,
]
time: [
  "[1|2|3|4|5|6|7|8|9|10|11][am|pm]", "[1|2|3|4|5|6|7|8|9|10|11]:[05|15|30|40|45]",
  "[six|seven|nine|ten] o'clock",
]
number: ["[1|2|3|4|5|6|7|9][0|1|2|3|4|5|6|7|8|9][0|2|4|5|7|9][|1|6]"]
date: ["[1|2|3|4|5|6|7|8|9|10|11|12|21]/[5|10]"]
low_score: ["[0|1|2|3]/10", "[0|1]/5"]
high_score: ["[8|9|10|11]/10", "[4|5]/5"]
gate: ["[B|C|D|E][2|4|7|12|15|23|31]"]
seat: ["[4|7|12|16|21|28|33][B|C|D|F]"]
few: ["2", "3", "4", "5", "6", "7", two, three, four, five, six, nine]
item: [
  a stroller, a guitar, skis, a car seat, golf clubs, a laptop, my cat, a small dog, a second bag,
  a bike, a backpack, a garment bag, baby formula, a camera, a surfboard,
]
before: [used to, used to, always used to]
once: [
  last year, years ago, at first, in the past, back then, before, initially, last time,
  "back in {month}", as a kid, originally, in the beginning, a while ago, previously, once,
  long ago, at one time, "{few} years back", until recently, before the merger, in college,
  when I was younger, in the old days, early on, at the start, "last [summer|winter|spring]",
  formerly, for years, earlier, way back, on my first trip, "in [2009|2011|2012]", up to last month,
  at the time,
]
now: [
  now, now, now, these days, nowadays, today, lately, at this point, as of today, currently,
  at present, right now, this year, since the merger, "ever since {month}", of late, recently,
  at the moment, this time around, as things stand, by now,
]

# Neutral fillers and asides.
lead: [
  "honestly,", "frankly,", "to be honest,", tbh, "well,", ok so, "just saying,", "for the record,",
  "I have to say,", I must say, "all in all,", "overall,", "in my opinion,", fyi, so, "look,",
  "as usual,", once again, "hey,", "for what it's worth,", "personally,",
]
tail: [
  today, this time, tonight, this morning, on this trip, so far, overall, ", to be honest",
  ", in my opinion", ", if you ask me", tbh, "on the way to {city}", "on flight {number}",
  "at {airport}", ", just so you know", for me,
]
aside: [
  "given that I fly to {city} every {day}", "having flown with you for {few} years",
  "after {few} trips this year", "based on what I saw {back_then}",
  considering where we were sitting, as someone who travels for work, "speaking as a {job}",
  now that I think about it, "looking back on the trip to {city}", all things considered,
  to be perfectly honest, from what I can tell, as far as I can remember,
  "after talking it over with my {relative}", "compared with the one I took in {month}",
  given everything I have read about it, "judging by my time in {city}",
  "with {few} flights behind me this month", "in light of what the {staff} told us",
  knowing what I know about planes, if you ask me, between you and me, when it comes down to it,
  "as a {nationality} who lives in {city}", given my background in the travel business,
  taking the time of year into account, "going by the last {few} years",
  "having grown up near {airport}", since you asked in your survey, "from where I sit in {seat}",
  "for a {day} in {month}", given the things I've heard over the years,
  "considering how often we go to {city}", thinking about the whole day from start to finish,
  "at least on the {city} route", "even after my {few} visits to {city}",
]

# Whole clauses: an opinion now, an opinion in the past, and a denial of either.
say_pos: [
  "{it_is} {pred_pos}", "{it_is} {pred_pos}", "{i} {really} {verb_pos} {obj}",
  "{i} {think} {it_is} {x_pos}",
]
say_neg: [
  "{it_is} {pred_neg}", "{it_is} {pred_neg}", "{i} {really} {verb_neg} {obj}",
  "{i} {think} {it_is} {x_neg}",
]
say_neu: [
  "{it_is} {pred_neu}", "{it_is} {pred_neu}", "{i} {verb_neu} {obj}",
  "{i} {think} {it_is} {x_neu}",
]
said_pos: [
  "{it_was} {pred_pos}", "{it_was} {pred_pos}", "{i} {verbed_pos} {obj}",
  "{this_is} a {adj_pos} {thing}",
]
said_neg: [
  "{it_was} {pred_neg}", "{it_was} {pred_neg}", "{i} {verbed_neg} {obj}",
  "{this_is} a {adj_neg} {thing}",
]
said_neu: [
  "{it_was} {pred_neu}", "{it_was} {pred_neu}", "{i} {verbed_neu} {obj}",
  "{this_is} a {adj_neu} {thing}",
]
it_pos: [
  "I {really} {verb_pos} it", "I {verb_pos} it", "I [think it is|find it] {adj_pos}",
  "[it is|it's] {pred_pos}", "I [think|believe|say] [it is|it's] {x_pos}",
]
it_neg: [
  "I {really} {verb_neg} it", "I {verb_neg} it", "I [think it is|find it] {adj_neg}",
  "[it is|it's] {pred_neg}", "I [think|believe|say] [it is|it's] {x_neg}",
]
it_neu: ["I {verb_neu} it", "[it is|it's] {pred_neu}", "I [think|believe|say] [it is|it's] {x_neu}"]
deny_pos: [
  "{it_not} {so} {adj_pos}", "{i} [{dont}|{didnt}] {verb_pos} {obj}",
  "{this_not} a {adj_pos} {thing}",
]
deny_neg: [
  "{it_not} {so} {adj_neg}", "{i} [{dont}|{didnt}] {verb_neg} {obj}",
  "{this_not} a {adj_neg} {thing}",
]
deny_neu: [
  "{it_not} {adj_neu}", "{i} [{dont}|{didnt}] {verb_neu} {obj}", "{this_not} a {adj_neu} {thing}",
]
answer_yes: [
  "yes", "yes", "yes", "yes", "yes", yep, yeah, yup, absolutely, definitely, of course, you bet,
  for sure, oh yes, totally, certainly, indeed, hell yes, "100%", without a doubt, no doubt,
  I'd say so, I think so, very much so, sure, yes indeed, the answer is yes, "honestly, yes",
]
answer_no: [
  "no", "no", "no", "no", "no", nope, nah, not at all, absolutely not, definitely not,
  of course not, no way, not really, hardly, not a chance, hell no, certainly not,
  not in the least, I don't think so, not even close, not one bit, far from it, the answer is no,
  "honestly, no", I'd say no, not remotely,
]
expected: [
  thought, thought, thought, figured, assumed, believed, imagined, guessed, suspected, was sure,
  was told, had heard, had a feeling, predicted, was convinced, expected,
]
right: [
  I was right, I was correct, it was, it was, it really was, it sure was, it was indeed,
  that's exactly what it was, so it was, I wasn't wrong, I was not mistaken,
  it turned out to be true, I called it, that's what I got, sure enough it was,
]
wrong: [
  I was wrong, I was wrong, I was mistaken, it wasn't, it was not, it wasn't, it really wasn't,
  it was not at all, boy was I wrong, I couldn't have been more wrong, it was the opposite,
  it was anything but, that was not the case, it turned out otherwise, nope,
  it didn't turn out that way, I stand corrected,
]
agree: [
  I agree, I agree, they're right, I think so too, so do I, I have to agree, it's true,
  I feel the same, I couldn't agree more, I can't argue, I don't disagree,
]
disagree: [
  I disagree, I don't, I do not, I don't agree, they're wrong, I don't think so, I beg to differ,
  not me, that's not true, I can't agree, I think the opposite, I don't see it,
]
trouble: [
  delays, problems, complaints, issues, hassles, hiccups, glitches, cancellations, lost bags,
  long lines, mistakes, errors, regrets, worries, hidden fees, holdups, headaches, mishaps, snags,
  difficulties, missed connections, trouble, drama, stress, fuss, turbulence,
]
one_trouble: [
  delay, problem, complaint, issue, hiccup, glitch, cancellation, mistake, error, regret, holdup,
  mishap, snag, hitch,
]
virtue: [
  help, apology, respect, compassion, empathy, kindness, care, professionalism, support, sympathy,
  manners, effort, comfort, legroom,
]

# Neutral statements, questions and requests.
fact: [
  "[I am|I'm|we are|we're] [flying|heading|going|traveling] to {city} {when}",
  "[flying|heading|off] to {city} {when}", "on my way to {city}", "[I'm|we're|] at gate {gate}",
  "[boarding|on board|on] flight {number} [now|to {city}|]", "{airport} to {airport} {when}",
  "[I|we] [booked|took|have] the {time} [flight|] to {city}",
  "my {relative} [flies|is flying|arrives|gets in] {when}",
  "[I'm in|my seat is|sitting in] {seat}",
  "[just|] checked in [for {city}|online|at {airport}|for my flight]",
  "[we|I] [arrived in|got to|flew to|flew out of] {city} {back_then}",
  "flight {number} [departs|boards|arrives] at {time}", "connecting [in|through] {city}",
  "[I|we] [checked|packed|have] {few} bags", "[I'm|we're] in the [lounge|terminal|cabin|shuttle]",
  "[I|we] [sent|got|read] [a|the|your] [DM|email|message|form]",
  "[first|second|third|last] flight of the [day|week|year]",
  "[window|aisle|middle] seat [today|this time|to {city}]",
  "the {staff} [made an announcement|scanned my pass|took my ticket|is at the door]",
  "[bags|my bags|our bags] are at carousel {few}", "[taking off|departing] from {airport}",
  "[this is|here is|here's] [my seat|the plane|the meal|the cabin|our gate]",
  "the flight [is|takes|lasts] about {few} hours",
  "[I|we] [ordered|had] [the pasta|a coffee|the chicken|tea]",
  "[traveling|flying] with my {relative} {when}", "[back|now|currently] in {city}",
  "[my|our] [trip|flight|itinerary] [today|to {city}|this week]",
  "[I|we] [used|opened|downloaded] the app", "[another|a] [day|morning|{day}] at {airport}",
  "[flying|going] home {when}", "{it_be} {adj_neu}", "[I|we] {verbed_neu} {np}",
]
request: [
  "send me [the receipt|my itinerary|the link|a copy of my ticket|the confirmation number]",
  "add my [frequent flyer number|known traveler number|middle name|{relative}] to the booking",
  "tell me which [gate|terminal|carousel] flight {number} uses",
  "confirm my [seat|reservation|departure time|meal choice]",
  "[follow me|follow back] so I can DM you",
  "check [your DMs|the status of flight {number}|the fare to {city}]",
  "let me know [the baggage allowance|when check-in opens|if there is wifi on board|the schedule for {month}]",
  "move me to [an aisle seat|a window seat|the {time} flight]",
  "explain how [miles|upgrades|standby lists|boarding groups] work",
  "point me to the [pet policy|route map|lounge|form]", "update my [email|address|phone number]",
  "book a [vegetarian meal|wheelchair|bassinet] for {day}", "seat me next to my {relative}",
  "share the timetable for {city}", "consider a route to {city}",
]
polite: [
  please, could you please, would you kindly, kindly, can you, could you, would you please,
  "if you don't mind, please", "when you get a moment, please",
  "if it's not too much trouble, please", may I ask you to, I would be grateful if you could,
  I'd appreciate it if you would, it would be nice if you could, it would be great if you could,
  do me a favor and, pretty please,
]

# Events, as a past tense (did_), a gerund (doing_), a noun (event_) and a clause (happened_).
did_neg: [
  "lost my [bag|suitcase|stroller]", "cancelled [my|our] flight [again|twice|without notice|]",
  "delayed us [for {few} hours|again|all day]", "broke my [guitar|suitcase|wheelchair]",
  sent my bag to the wrong city, "kept me on hold for {few} hours", hung up on me,
  "ignored my [emails|messages|complaint]", charged me twice, gave away my seat,
  bumped me off the flight, "left us stranded in {city}",
  "ruined [my vacation|our honeymoon|my weekend|my day]", overbooked the flight,
  made me sleep on the airport floor, split up my family, refused my refund,
  spilled coffee on my laptop, "yelled at my {relative}", lied about the delay,
  "wasted my [time|whole day|money]", trapped us on the tarmac, "ran out of [food|water]",
  forgot my wheelchair, downgraded my ticket, deleted my miles,
  changed the gate without telling anyone, shut the door in my face, served moldy food,
  left my luggage in the rain, "rebooked me {few} days later",
  "made me late for [work|my interview|my exam]", cost me a day of pay, added yet another fee,
  ripped the handle off my bag, sold me wifi that doesn't work, seated my toddler alone,
  treated us like cattle, blamed me for your mistake, "dropped my call [again|{few} times]",
  doubled the fare at checkout, failed to load our bags, denied my claim, kicked us off the plane,
  laughed at my complaint, "damaged my [bike|skis|car seat]", misspelled my name again,
  sent me to the wrong terminal, took off without my bags, left without us, messed up my booking,
  "made us stand in line for {few} hours", kept us in the dark, forced me to buy a new ticket,
  diverted us to the middle of nowhere, closed the desk while we were in line,
  let my voucher expire, "turned a short hop into a {few} hour ordeal",
  stuck me next to a leaking toilet, wrecked our plans, overcharged my card,
  brushed off my questions, broke your promise, caused me to miss my connection,
]
doing_neg: [
  "losing my [bag|suitcase|stroller]", "cancelling [my|our] flight [again|twice|without notice|]",
  "delaying us [for {few} hours|again|all day]", "breaking my [guitar|suitcase|wheelchair]",
  sending my bag to the wrong city, "keeping me on hold for {few} hours", hanging up on me,
  "ignoring my [emails|messages|complaint]", charging me twice, giving away my seat,
  bumping me off the flight, "leaving us stranded in {city}",
  "ruining [my vacation|our honeymoon|my weekend|my day]", overbooking the flight,
  making me sleep on the airport floor, splitting up my family, refusing my refund,
  spilling coffee on my laptop, "yelling at my {relative}", lying about the delay,
  "wasting my [time|whole day|money]", trapping us on the tarmac, "running out of [food|water]",
  forgetting my wheelchair, downgrading my ticket, deleting my miles,
  changing the gate without telling anyone, shutting the door in my face, serving moldy food,
  leaving my luggage in the rain, "rebooking me {few} days later",
  "making me late for [work|my interview|my exam]", costing me a day of pay,
  adding yet another fee, ripping the handle off my bag, selling me wifi that doesn't work,
  seating my toddler alone, treating us like cattle, blaming me for your mistake,
  "dropping my call [again|{few} times]", doubling the fare at checkout, failing to load our bags,
  denying my claim, kicking us off the plane, laughing at my complaint,
  "damaging my [bike|skis|car seat]", misspelling my name again, sending me to the wrong terminal,
  taking off without my bags, leaving without us, messing up my booking,
  "making us stand in line for {few} hours", keeping us in the dark,
  forcing me to buy a new ticket, diverting us to the middle of nowhere,
  closing the desk while we were in line, letting my voucher expire,
  "turning a short hop into a {few} hour ordeal", sticking me next to a leaking toilet,
  wrecking our plans, overcharging my card, brushing off my questions, breaking your promise,
  causing me to miss my connection,
]
did_pos: [
  "found my [bag|passport|phone] so fast", "upgraded [me|us] [to first class|for free|]",
  "got us home [early|safely|on time]", "waived the [change|bag] fee", held the plane for us,
  rebooked me in minutes, refunded me right away,
  "helped my {relative} [to the gate|with the bags|]", fixed my booking so quickly,
  answered on the first ring, "gave us free [drinks|snacks|lounge passes]",
  seated our family together, "returned my lost [tablet|wallet|jacket]", took such good care of us,
  "made my [day|birthday special|trip easy]", "saved [my vacation|the day|our trip]",
  landed ahead of schedule, delivered my bag to my door, let my kid see the cockpit,
  put me on an earlier flight, sorted everything out, kept us informed and comfortable,
  treated us like royalty, went the extra mile, added bonus miles, moved me to a better seat,
  surprised us with champagne, replied so quickly, solved my problem, "looked after my {relative}",
  sent a generous voucher, calmed my nerves, made the kids smile, handled my guitar with care,
  lowered the fare, gave me a whole row, welcomed us so warmly, stayed late to help me,
  matched my status, brought me an extra blanket, got me to my connection in time,
  booked us a nice hotel, cheered everyone up, honored the lower price, came through for me,
]
doing_pos: [
  "finding my [bag|passport|phone] so fast", "upgrading [me|us] [to first class|for free|]",
  "getting us home [early|safely|on time]", "waiving the [change|bag] fee",
  holding the plane for us, rebooking me in minutes, refunding me right away,
  "helping my {relative} [to the gate|with the bags|]", fixing my booking so quickly,
  answering on the first ring, "giving us free [drinks|snacks|lounge passes]",
  seating our family together, "returning my lost [tablet|wallet|jacket]",
  taking such good care of us, "making my [day|birthday special|trip easy]",
  "saving [my vacation|the day|our trip]", landing ahead of schedule, delivering my bag to my door,
  letting my kid see the cockpit, putting me on an earlier flight, sorting everything out,
  keeping us informed and comfortable, treating us like royalty, going the extra mile,
  adding bonus miles, moving me to a better seat, surprising us with champagne,
  replying so quickly, solving my problem, "looking after my {relative}",
  sending a generous voucher, calming my nerves, making the kids smile,
  handling my guitar with care, lowering the fare, giving me a whole row, welcoming us so warmly,
  staying late to help me, matching my status, bringing me an extra blanket,
  getting me to my connection in time, booking us a nice hotel, cheering everyone up,
  honoring the lower price, coming through for me,
]
event_neg: [
  "a {few} hour delay", another delay, another cancellation, a cancelled flight,
  a missed connection, a lost bag, a broken seat, a dead screen, a night on the terminal floor,
  "{few} hours on hold", "{few} hours on the tarmac", "a surprise $[50|75|200] fee",
  a soaked suitcase, a cabin with no air conditioning, a crushed stroller,
  "a cold, stale sandwich", a line out the door, a seat that won't recline, gum on my seat,
  a clogged toilet, an app that keeps crashing, a useless form letter, a voucher I can't use,
  an eye roll from the agent, "a {few} hour wait for bags", another mechanical problem,
  a plane with no crew, a vacation with no clothes, a fourth gate change, a sticky tray table,
  "an unplanned night in {city}", a busy signal, an error page, "a sleepless night at {airport}",
]
event_pos: [
  a free upgrade, an early arrival, a smooth landing, an on-time departure, a quick refund,
  a free drink, extra legroom, a warm welcome, a row to myself, a fast reply, free wifi,
  a birthday card from the crew, bonus miles, a lounge pass, a painless rebooking,
  a spotless cabin, a delicious meal, a first class seat, a speedy check-in, a waived fee,
  warm cookies, a comfy seat, a helpful agent, a safe and easy trip, a kind note from the captain,
  a cheaper fare,
]
happened_neg: [
  "you {did_neg}", "[they|you guys|your {staff}] {did_neg}", "[I|we] got {event_neg}",
  "[my bag is missing|my bag went to {city} without me|the wifi is down again|we're delayed again|my flight got cancelled|I missed my connection|we're stuck on the runway|the crew never showed up|my seat is broken|the app crashed again|I'm stranded overnight|my refund never came|the plane broke down|we are {few} hours late|there's no pilot|my suitcase came back in pieces|I have to pay all over again|the hotel voucher bounced]",
]
happened_pos: [
  "you {did_pos}", "[they|you guys|your {staff}] {did_pos}", "[I|we] got {event_pos}",
  "[my bag came out first|we arrived early|I got upgraded|the refund came the same day|the wifi is free and fast|we left right on time|I made my connection|my bag has been found|boarding took five minutes|the kids got wings from the pilot|everything went to plan|the fee was waived]",
]
thanks: [
  thanks, thanks, thank you, thank you so much, thanks so much, many thanks, thanks a bunch,
  thanks a million, big thanks, huge thanks, thx, cheers, kudos, props, hats off, bravo,
  much obliged, a special thank you, thanks again, shout out to you,
]
cheer: [
  great, awesome, wonderful, fantastic, perfect, lovely, brilliant, excellent, nice, yay, amazing,
  oh good, hooray, well done, good job, great job, nice work, way to go, love it, woohoo,
  just what I needed, how nice, superb, fabulous, lucky me, cool,
]

# Emoji and emoticons.
tone: ["", "", "", "🏻", "🏼", "🏽", "🏾", "🏿"]
emoji_pos: ["{face_pos}", "{face_pos}", "{heart}", "{hand_pos}", "{emoticon_pos}"]
emoji_neg: ["{face_neg}", "{face_neg}", "{face_neg}", "{sign_neg}", "{emoticon_neg}"]
emoji_neu: [
  "✈️", "✈", "🛫", "🛬", "🧳", "💺", "🌍", "🌎", "🌏", "🗺️", "🎫", "🛂", "🛄", "🛃", "🚕", "🚌", "🚆", "🚗", "🏨",
  "🏢", "📍", "📅", "🕒", "📱", "💻", "📧", "📷", "☁️", "➡️", "🗽", "🌉", "🎒", "💼", "☕", "🇺🇸", "🇬🇧", "🇨🇦",
  "🇲🇽",
]
face_pos: [
  "😀", "😃", "😄", "😁", "😆", "😊", "☺️", "☺", "🙂", "😍", "🥰", "😘", "😗", "😙", "😚", "😋", "😎", "🤩", "🥳",
  "🤗", "😇", "😌", "😉", "😺", "😸", "😻", "🎉", "🎊", "✨", "🌟", "⭐", "💯", "🏆", "🥇", "💐",
]
heart: ["❤️", "❤", "♥️", "♥", "🧡", "💛", "💚", "💙", "💜", "🤍", "💕", "💞", "💓", "💗", "💖", "💘", "💝", "❣️"]
hand_pos: [
  "👍{tone}", "👍{tone}", "👏{tone}", "👌{tone}", "💪{tone}", "🤟{tone}", "🤙{tone}", "🫶{tone}",
  "✌{tone}", "🙌[||🏻|🏼|🏽|🏿]",
]
face_neg: [
  "😠", "😡", "😡", "🤬", "😤", "😞", "😔", "😟", "😕", "🙁", "☹️", "☹", "😣", "😖", "😫", "😩", "😢", "😭", "😒",
  "🙄", "😑", "😓", "😥", "😰", "😨", "😧", "😦", "🤢", "🤮", "👿", "😾", "😿", "😪", "🥵",
]
sign_neg: ["👎{tone}", "👎{tone}", "👎{tone}", "🖕{tone}", "🤦{tone}", "💔", "💔", "💩", "💢", "🤡"]
emoticon_pos: [
  ":)", ":)", ":-)", ":D", ":-D", "=)", ";)", ";-)", ":]", "(:", "<3", "^_^", "^^", "=D", ":))",
  ":*", "\\o/",
]
emoticon_neg: [
  ":(", ":(", ":-(", ":'(", ">:(", "=(", ":[", "):", ":/", ":-/", ":\\", "-_-", "</3", "D:", ":((",
  ">_<", T_T,
]
repeat_pos: [
  "😀😀[|😀|😀😀]", "😃😃[|😃|😃😃]", "😄😄[|😄|😄😄]", "😁😁[|😁|😁😁]", "😆😆[|😆|😆😆]", "😊😊[|😊|😊😊]", "☺️☺️[|☺️|☺️☺️]",
  "☺☺[|☺|☺☺]", "🙂🙂[|🙂|🙂🙂]", "😍😍[|😍|😍😍]", "🥰🥰[|🥰|🥰🥰]", "😘😘[|😘|😘😘]", "😗😗[|😗|😗😗]", "😙😙[|😙|😙😙]",
  "😚😚[|😚|😚😚]", "😋😋[|😋|😋😋]", "😎😎[|😎|😎😎]", "🤩🤩[|🤩|🤩🤩]", "🥳🥳[|🥳|🥳🥳]", "🤗🤗[|🤗|🤗🤗]", "😇😇[|😇|😇😇]",
  "😌😌[|😌|😌😌]", "😉😉[|😉|😉😉]", "😺😺[|😺|😺😺]", "😸😸[|😸|😸😸]", "😻😻[|😻|😻😻]", "🎉🎉[|🎉|🎉🎉]", "🎊🎊[|🎊|🎊🎊]",
  "✨✨[|✨|✨✨]", "🌟🌟[|🌟|🌟🌟]", "⭐⭐[|⭐|⭐⭐]", "💯💯[|💯|💯💯]", "🏆🏆[|🏆|🏆🏆]", "🥇🥇[|🥇|🥇🥇]", "💐💐[|💐|💐💐]",
  "❤️❤️[|❤️|❤️❤️]", "❤❤[|❤|❤❤]", "♥️♥️[|♥️|♥️♥️]", "♥♥[|♥|♥♥]", "🧡🧡[|🧡|🧡🧡]", "💛💛[|💛|💛💛]",
  "💚💚[|💚|💚💚]", "💙💙[|💙|💙💙]", "💜💜[|💜|💜💜]", "🤍🤍[|🤍|🤍🤍]", "💕💕[|💕|💕💕]", "💞💞[|💞|💞💞]", "💓💓[|💓|💓💓]",
  "💗💗[|💗|💗💗]", "💖💖[|💖|💖💖]", "💘💘[|💘|💘💘]", "💝💝[|💝|💝💝]", "❣️❣️[|❣️|❣️❣️]", "👍👍[|👍|👍👍]", "👏👏[|👏|👏👏]",
  "👌👌[|👌|👌👌]", "🙌🙌[|🙌|🙌🙌]", "👍🏽👍🏽[|👍🏽|👍🏽👍🏽]", "👏🏿👏🏿[|👏🏿|👏🏿👏🏿]", "👍🏻👍🏻[|👍🏻|👍🏻👍🏻]", "👏🏾👏🏾[|👏🏾|👏🏾👏🏾]",
]
repeat_neg: [
  "😠😠[|😠|😠😠]", "😡😡[|😡|😡😡]", "😡😡[|😡|😡😡]", "🤬🤬[|🤬|🤬🤬]", "😤😤[|😤|😤😤]", "😞😞[|😞|😞😞]", "😔😔[|😔|😔😔]",
  "😟😟[|😟|😟😟]", "😕😕[|😕|😕😕]", "🙁🙁[|🙁|🙁🙁]", "☹️☹️[|☹️|☹️☹️]", "☹☹[|☹|☹☹]", "😣😣[|😣|😣😣]", "😖😖[|😖|😖😖]",
  "😫😫[|😫|😫😫]", "😩😩[|😩|😩😩]", "😢😢[|😢|😢😢]", "😭😭[|😭|😭😭]", "😒😒[|😒|😒😒]", "🙄🙄[|🙄|🙄🙄]", "😑😑[|😑|😑😑]",
  "😓😓[|😓|😓😓]", "😥😥[|😥|😥😥]", "😰😰[|😰|😰😰]", "😨😨[|😨|😨😨]", "😧😧[|😧|😧😧]", "😦😦[|😦|😦😦]", "🤢🤢[|🤢|🤢🤢]",
  "🤮🤮[|🤮|🤮🤮]", "👿👿[|👿|👿👿]", "😾😾[|😾|😾😾]", "😿😿[|😿|😿😿]", "😪😪[|😪|😪😪]", "🥵🥵[|🥵|🥵🥵]", "👎👎[|👎|👎👎]",
  "💔💔[|💔|💔💔]", "💩💩[|💩|💩💩]", "👎🏽👎🏽[|👎🏽|👎🏽👎🏽]", "👎🏿👎🏿[|👎🏿|👎🏿👎🏿]", "👎🏻👎🏻[|👎🏻|👎🏻👎🏻]",
]
repeat_neu: [
  "✈️✈️[|✈️]", "✈✈[|✈]", "🛫🛫[|🛫]", "🛬🛬[|🛬]", "🧳🧳[|🧳]", "💺💺[|💺]", "🌍🌍[|🌍]", "🌎🌎[|🌎]", "🌏🌏[|🌏]",
  "🗺️🗺️[|🗺️]", "🎫🎫[|🎫]", "🛂🛂[|🛂]", "🛄🛄[|🛄]", "🛃🛃[|🛃]", "🚕🚕[|🚕]", "🚌🚌[|🚌]", "🚆🚆[|🚆]", "🚗🚗[|🚗]",
  "🏨🏨[|🏨]", "🏢🏢[|🏢]",
]

# Hashtags.
tag_pos: [
  "#{core_pos}", "#{core_pos}{tag_noun}", "#{Core_pos}{Tag_noun}", "#{Core_pos}{Tag_noun}",
  "#[so|very]{core_pos}", "#{Phrase_pos}", "#{phrase_pos}", "#{felt_pos}", "#{tag_word_pos}",
]
tag_neg: [
  "#{core_neg}", "#{tag_adj_neg}{tag_noun}", "#{Tag_adj_neg}{Tag_noun}",
  "#{Tag_adj_neg}{Tag_noun}", "#[so|very]{core_neg}", "#{Phrase_neg}", "#{phrase_neg}",
  "#{felt_neg}", "#{tag_word_neg}", "#not{core_pos}", "#Not{Core_pos}",
]
tag_neu: [
  "#{Phrase_neu}", "#{phrase_neu}", "#{Phrase_neu}", "#{airport}", "#{tag_noun}",
  "#{day}{Tag_noun}", "#{nationality}{Tag_noun}", "#{month}",
]
tag_noun: [
  service, flight, airline, crew, trip, day, experience, staff, seats, food, travel, pilot,
  landing, morning, company,
]
Phrase_pos: [
  LoveIt, LoveYouGuys, BestAirline, BestDayEver, ThankYou, Thanks, Blessed, Winning, HappyCustomer,
  HappyFlyer, WellDone, GoodJob, FiveStars, CustomerForLife, YouRock, Kudos, LoveFlying, NailedIt,
  Yay, TheBest, HighlyRecommend, AboveAndBeyond, Lifesaver, FavoriteAirline, SmoothSailing,
  FeelingGood, Love, Win, Bravo, TopNotch,
]
phrase_pos: [
  loveit, loveyouguys, bestairline, bestdayever, thankyou, thanks, blessed, winning, happycustomer,
  happyflyer, welldone, goodjob, fivestars, customerforlife, yourock, kudos, loveflying, nailedit,
  yay, thebest, highlyrecommend, aboveandbeyond, lifesaver, favoriteairline, smoothsailing,
  feelinggood, love, win, bravo, topnotch,
]
Phrase_neg: [
  Fail, EpicFail, NeverAgain, WorstAirline, WorstFlightEver, TheWorst, Nightmare, Disaster, FedUp,
  DoBetter, LostLuggage, DelayedAgain, Stranded, Ripoff, Scam, Ugh, YouSuck, Shame, ShameOnYou,
  Boycott, HateIt, WasteOfMoney, AngryCustomer, LostACustomer, NoHelp, Joke, Liars, TravelHell,
  ZeroStars, GetItTogether, Sucks, StillWaiting,
]
phrase_neg: [
  fail, epicfail, neveragain, worstairline, worstflightever, theworst, nightmare, disaster, fedup,
  dobetter, lostluggage, delayedagain, stranded, ripoff, scam, ugh, yousuck, shame, shameonyou,
  boycott, hateit, wasteofmoney, angrycustomer, lostacustomer, nohelp, joke, liars, travelhell,
  zerostars, getittogether, sucks, stillwaiting,
]
Phrase_neu: [
  Travel, Aviation, AvGeek, Airport, Boarding, WindowSeat, BusinessTrip, WorkTravel, Boeing,
  Airbus, InFlight, CarryOn, Layover, Question, Update, News, Photo, RedEye, EastCoast, WestCoast,
  NYC, NewYork, Chicago, Boston, London, CheckIn, EnRoute, Terminal, Commute, FlightStatus,
  Itinerary, Conference, Weekend,
]
phrase_neu: [
  travel, aviation, avgeek, airport, boarding, windowseat, businesstrip, worktravel, boeing,
  airbus, inflight, carryon, layover, question, update, news, photo, redeye, eastcoast, westcoast,
  nyc, newyork, chicago, boston, london, checkin, enroute, terminal, commute, flightstatus,
  itinerary, conference, weekend,
]
tag_adj_neg: [
  bad, terrible, horrible, poor, rude, dreadful, nasty, disappointing, frustrating, annoying,
  ridiculous, pathetic, useless, unpleasant, disgusting, miserable, unacceptable, ugly, boring,
  dirty, slow, sad, uncomfortable, unhelpful, painful, stupid, lame, unhappy, difficult,
]
Core_pos: [
  Good, Great, Excellent, Amazing, Awesome, Wonderful, Fantastic, Nice, Lovely, Perfect, Brilliant,
  Superb, Outstanding, Beautiful, Incredible, Pleasant, Fun, Friendly, Helpful, Comfortable,
  Exceptional, Fabulous, Enjoyable, Impressive, Smooth, Reliable, Kind, Sweet, Cool, Happy,
]
Tag_adj_neg: [
  Bad, Terrible, Horrible, Poor, Rude, Dreadful, Nasty, Disappointing, Frustrating, Annoying,
  Ridiculous, Pathetic, Useless, Unpleasant, Disgusting, Miserable, Unacceptable, Ugly, Boring,
  Dirty, Slow, Sad, Uncomfortable, Unhelpful, Painful, Stupid, Lame, Unhappy, Difficult,
]
Tag_noun: [
  Service, Flight, Airline, Crew, Trip, Day, Experience, Staff, Seats, Food, Travel, Pilot,
  Landing, Morning, Company,
]
tag_word_pos: [
  accommodating, agreeable, astounding, aweinspiring, breathtaking, captivating, cheerful, clean,
  comfy, competent, convenient, cute, dedicated, desirable, dreamy, efficient, empathetic,
  engaging, epic, exhilarating, fair, flawless, genial, gorgeous, gratifying, heartwarming, honest,
  ideal, inspiring, inviting, knowledgeable, likable, magical, neat, peaceful, pleasurable,
  praiseworthy, professional, reassuring, remarkable, responsive, roomy, sensational, smart,
  spectacular, stressfree, sublime, supportive, thrilling, tremendous, uplifting, warmhearted,
  wondrous, yummy,
]
tag_word_neg: [
  abominable, absurd, agonizing, apathetic, bleak, bumpy, catastrophic, clumsy, confusing, crappy,
  crummy, defective, despicable, disastrous, disheartening, disrespectful, dodgy, dysfunctional,
  exasperating, faulty, foul, glitchy, grimy, grubby, hateful, hideous, horrific, idiotic,
  inadequate, inconvenient, inefficient, inferior, insufferable, irresponsible, lazy, mediocre,
  nauseating, noisy, outrageous, pointless, rotten, secondrate, shameful, sluggish, snobby,
  stressful, surly, tedious, tragic, uncaring, unprofessional, unsafe, vile, worthless,
]

# Whose opinion it is, when it was held, and the parts of a complaint that names no blame.
reports: [
  says, thinks, claims, insists, swears, reckons, maintains, argues, believes, feels, tells me,
  keeps saying, wrote that, posted that, is convinced, will tell you, assures me, seems to think,
  is adamant that, told us, mentioned that, tweeted that,
]
report: [
  say, think, claim, insist, swear, reckon, maintain, argue, believe, feel, tell me, keep saying,
  agree that, are convinced, will tell you, assure me, seem to think, would have you believe,
  have decided, like to say,
]
source: [
  "{other} {reports}", "{others} {report}",
]
hearsay: [
  word is, rumor has it, supposedly, the consensus is that, I'm told, "according to {others},",
  the popular view is that, "to hear {other} tell it,", "in my {relative}'s opinion", they say,
  it's often said that, "if you believe {others},", allegedly,
]
myself: [
  personally, "for my part,", "as for me,", to my mind, in my experience, "speaking for myself,",
  "if you ask me,", in my eyes, "from my seat,", my own view is that, for my money, "as I see it,",
  "me?", "my take:", "truth is,", "having tried it,", as far as I'm concerned,
]
join: [
  "{but}", "{sep}", "{sep}", ", whereas", ", while", ", and yet", ". Meanwhile", ". Still,", ";",
]
theirs_pos: [
  "{source} {np} is {x_pos}", "{hearsay} {np} is {x_pos}", "{others} {verb_pos} {np}",
  "{other} {verbs_pos} {np}", "{other} [calls|finds|considers|rates] {np} {adj_pos}",
  "{others} [described|see|regard] {np} as {adj_pos}", "{other} {verbed_pos} {np}",
  "{others} are {felt_pos} with {np}",
]
theirs_neg: [
  "{source} {np} is {x_neg}", "{hearsay} {np} is {x_neg}", "{others} {verb_neg} {np}",
  "{other} {verbs_neg} {np}", "{other} [calls|finds|considers|rates] {np} {adj_neg}",
  "{others} [described|see|regard] {np} as {adj_neg}", "{other} {verbed_neg} {np}",
  "{others} are {felt_neg} with {np}",
]
theirs_neu: [
  "{source} {np} is {x_neu}", "{hearsay} {np} is {x_neu}", "{others} {verb_neu} {np}",
  "{other} {verbs_neu} {np}", "{other} [calls|finds|considers|rates] {np} {adj_neu}",
  "{others} [described|see|regard] {np} as {adj_neu}", "{other} {verbed_neu} {np}",
  "{others} are {felt_neu} with {np}",
]
theirs_it_pos: [
  "{source} it's {x_pos}", "{hearsay} it is {x_pos}", "{others} {verb_pos} it",
  "{other} {verbs_pos} it", "{other} [calls|finds|considers] it {adj_pos}",
  "{others} [found|called] it {adj_pos}", "{other} {verbed_pos} it",
]
theirs_it_neg: [
  "{source} it's {x_neg}", "{hearsay} it is {x_neg}", "{others} {verb_neg} it",
  "{other} {verbs_neg} it", "{other} [calls|finds|considers] it {adj_neg}",
  "{others} [found|called] it {adj_neg}", "{other} {verbed_neg} it",
]
theirs_it_neu: [
  "{source} it's {x_neu}", "{hearsay} it is {x_neu}", "{others} {verb_neu} it",
  "{other} {verbs_neu} it", "{other} [calls|finds|considers] it {adj_neu}",
  "{others} [found|called] it {adj_neu}", "{other} {verbed_neu} it",
]
mine_pos: [
  "I {verb_pos} {np}", "I {think} {np} is {x_pos}", "I [find|found|consider] {np} {adj_pos}",
  "{myself} {np} is {x_pos}", "I myself {verbed_pos} {np}", "I'm {felt_pos} with {np}",
]
mine_neg: [
  "I {verb_neg} {np}", "I {think} {np} is {x_neg}", "I [find|found|consider] {np} {adj_neg}",
  "{myself} {np} is {x_neg}", "I myself {verbed_neg} {np}", "I'm {felt_neg} with {np}",
]
mine_neu: [
  "I {verb_neu} {np}", "I {think} {np} is {x_neu}", "I [find|found|consider] {np} {adj_neu}",
  "{myself} {np} is {x_neu}", "I myself {verbed_neu} {np}", "I'm {felt_neu} with {np}",
]
mine_it_pos: [
  "{it_pos}", "{myself} {it_pos}", "I [myself|for one|happen to|personally] {verb_pos} it",
  "I {verbed_pos} it", "I [found it|thought it was|call it] {adj_pos}", "to me it's {x_pos}",
]
mine_it_neg: [
  "{it_neg}", "{myself} {it_neg}", "I [myself|for one|happen to|personally] {verb_neg} it",
  "I {verbed_neg} it", "I [found it|thought it was|call it] {adj_neg}", "to me it's {x_neg}",
]
mine_it_neu: [
  "{it_neu}", "{myself} {it_neu}", "I [myself|for one|happen to|personally] {verb_neu} it",
  "I {verbed_neu} it", "I [found it|thought it was|call it] {adj_neu}", "to me it's {x_neu}",
]
past_pos: [
  "{once} I {verbed_pos} {np}", "I {verbed_pos} {np} {once}", "{once} {np} was {x_pos}",
  "{np} used to be {x_pos}", "I used to [find|call|consider] {np} {adj_pos}",
  "there was a time when I {verbed_pos} {np}", "I had always {verbed_pos} {np}",
  "{once} I [thought|felt|said] {np} was {x_pos}", "I {before} {verb_pos} {np}",
]
past_neg: [
  "{once} I {verbed_neg} {np}", "I {verbed_neg} {np} {once}", "{once} {np} was {x_neg}",
  "{np} used to be {x_neg}", "I used to [find|call|consider] {np} {adj_neg}",
  "there was a time when I {verbed_neg} {np}", "I had always {verbed_neg} {np}",
  "{once} I [thought|felt|said] {np} was {x_neg}", "I {before} {verb_neg} {np}",
]
past_neu: [
  "{once} I {verbed_neu} {np}", "I {verbed_neu} {np} {once}", "{once} {np} was {x_neu}",
  "{np} used to be {x_neu}", "I used to [find|call|consider] {np} {adj_neu}",
  "there was a time when I {verbed_neu} {np}", "I had always {verbed_neu} {np}",
  "{once} I [thought|felt|said] {np} was {x_neu}", "I {before} {verb_neu} {np}",
]
past_it_pos: [
  "{once} I {verbed_pos} it", "I {verbed_pos} it {once}", "it was {x_pos} {once}",
  "it used to be {x_pos}", "I used to [find|call] it {adj_pos}", "I once {verbed_pos} it",
  "{once} it seemed {adj_pos}", "I {before} {verb_pos} it",
]
past_it_neg: [
  "{once} I {verbed_neg} it", "I {verbed_neg} it {once}", "it was {x_neg} {once}",
  "it used to be {x_neg}", "I used to [find|call] it {adj_neg}", "I once {verbed_neg} it",
  "{once} it seemed {adj_neg}", "I {before} {verb_neg} it",
]
past_it_neu: [
  "{once} I {verbed_neu} it", "I {verbed_neu} it {once}", "it was {x_neu} {once}",
  "it used to be {x_neu}", "I used to [find|call] it {adj_neu}", "I once {verbed_neu} it",
  "{once} it seemed {adj_neu}", "I {before} {verb_neu} it",
]
present_pos: [
  "{now} I {verb_pos} {np}", "I {verb_pos} {np} {now}", "{np} is {x_pos} {now}",
  "{now} I find {np} {adj_pos}", "{np} has [become|turned|gotten] {adj_pos}",
  "I've [grown|come] to {verb_pos} {np}",
]
present_neg: [
  "{now} I {verb_neg} {np}", "I {verb_neg} {np} {now}", "{np} is {x_neg} {now}",
  "{now} I find {np} {adj_neg}", "{np} has [become|turned|gotten] {adj_neg}",
  "I've [grown|come] to {verb_neg} {np}",
]
present_neu: [
  "{now} I {verb_neu} {np}", "I {verb_neu} {np} {now}", "{np} is {x_neu} {now}",
  "{now} I find {np} {adj_neu}", "{np} has [become|turned|gotten] {adj_neu}",
  "I've [grown|come] to {verb_neu} {np}",
]
present_it_pos: [
  "{now} {it_pos}", "{it_pos} {now}", "it has [since|] [become|turned] {adj_pos}",
  "I've [grown|come] to {verb_pos} it", "I now {verb_pos} it",
]
present_it_neg: [
  "{now} {it_neg}", "{it_neg} {now}", "it has [since|] [become|turned] {adj_neg}",
  "I've [grown|come] to {verb_neg} it", "I now {verb_neg} it",
]
present_it_neu: [
  "{now} {it_neu}", "{it_neu} {now}", "it has [since|] [become|turned] {adj_neu}",
  "I've [grown|come] to {verb_neu} it", "I now {verb_neu} it",
]
long_wait: [
  "{few} hours", "[90|75|100|140] minutes", over an hour, half the day, "[2|3|4] and a half hours",
]
long_days: [
  "[5|6|8|10|12] days", "{few} weeks", a month, over a week, "{few} months",
]
owed: [
  "my [bag|suitcase|refund|voucher|stroller|car seat|credit|reimbursement]",
]
fitting: [
  "the [screen|outlet|tray table|reading light|air vent|headphone jack|recline button|wifi]",
]
they: [
  "the {staff}", "your {staff}", "the [man|woman] at the desk",
]
grievance: [
  "{happened_neg}", "you {did_neg}", "{fitting} is dead", "{owed} is {long_days} overdue",
  "we've been in line for {long_wait}", my seat went to someone else,
]
theirs_any: [
  "{theirs_pos}", "{theirs_neg}",
]
theirs_it_any: [
  "{theirs_it_pos}", "{theirs_it_neg}",
]
past_it_any: [
  "{past_it_pos}", "{past_it_neg}",
]

# For absences: what it is good to be without, and what it is bad to be without.
nuisance: [
  "{trouble}", "{trouble}", "{trouble}", waiting, wait, queue, queuing, line, delay, problem, issue,
  hassle, hold time, waiting around, standing in line, extra charge, rushing, crowds, arguing,
  circling, bumps, damage, confusion,
]
need: [
  "{virtue}", "{virtue}", updates, answer, reply, bag, refund, food, water, crew, pilot, apology,
  explanation, staff, information, legroom, wifi, help, response, hotel, voucher,
]
none_of: ["no", "no", zero, absolutely no, literally zero, hardly any, not a bit of]
place: [
  "", "", "", at all, whatsoever, "{where}", "{where}", at the gate, at security, at check-in,
  at the desk, on board, this time, so far, all trip, either way,
]
plus: [",", " and", " and", ", and", ".", " &amp;", " plus", ", also"]

# For thanks: what is at stake, and what an airline does to it.
occasion: [
  "my {relative}'s [birthday|graduation|party|recital|big day|engagement|anniversary dinner]",
  "my [connection|meeting|interview|exam|cruise|vacation|holiday|honeymoon|first day at work]",
  "[the|our] [game|concert|reunion|ceremony|conference|weekend|family trip|rehearsal dinner]",
  "[Christmas|Thanksgiving|New Year's|dinner|a day] with my [family|kids|{relative}]",
]
harming: [
  "[making|letting|having] [me|us|my {relative}] [miss|skip|lose|late for|give up] {occasion}",
  "[causing|forcing] [me|us] to [miss|cancel|skip] {occasion}",
  "[ruining|wrecking|spoiling|messing up|costing me|keeping me from] {occasion}",
  "[making|keeping] [me|us] [wait|sit|stand|sleep] [here|at {airport}|on the floor] [all night|for hours]",
]
helping: [
  "[helping|letting] [me|us|my {relative}] [make|catch|enjoy|reach|get to] {occasion}",
  "[getting|bringing|flying] [me|us] [home|there|back] [in time|early] for {occasion}",
  "[saving|rescuing] {occasion}",
  "making [me|us|my {relative}] [smile|laugh|feel welcome|feel safe|so happy]",
  "making {occasion} [special|possible|perfect|so easy]",
]
