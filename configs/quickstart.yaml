# A small network on the bundled sample: the whole path, offline, in seconds.
version: 2
heads: [reason, topics, urgent, language]
data:
  source: sample
cleaning: [urls, html, usernames, emoticons, numbers, hashtag_words, contractions, elongations, slang]
tokenizer:
  num_words: 5000
  unknown_id: true
network:
  embedding: 32
  units: 32
  pooling: max_sum
fitting:
  epochs: 5
  batch_size: 128
  learning_rate: 0.01
  decay: true
  word_dropout: 0.1
lessons: 10000
search:
  units: [16, 32, 64]
  dropout: {low: 0.1, high: 0.5}
  learning_rate: {low: 0.003, high: 0.03, log: true}
  cleaning: [stop_words]
