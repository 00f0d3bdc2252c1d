# The published recipe: Embedding(1024, 32) → Dropout → LSTM(256) → Dense(3, softmax).
version: 2
seed: 1
data:
  source: public
  split: {seed: 100, train: 0.6, validation: 0.2}
heads: []
cleaning:
  - urls
  - html
  - usernames
  - hashtags
  - punctuation
  - contractions
  - elongations
  - slang
  - symbols
  - stop_words
tokenizer:
  num_words: 1024
network:
  cell: lstm
  embedding: 32
  units: 256
  dropout: 0.4
fitting:
  epochs: 10
  batch_size: 128
  learning_rate: 0.001
# What `tune` varies. `train` ignores it.
search:
  num_words: [1024, 2048, 4096, 8192]
  embedding: [32, 64, 128]
  units: [32, 64, 128]
  dropout: {low: 0.2, high: 0.7}
  learning_rate: {low: 0.0005, high: 0.01, log: true}
  cleaning: [stop_words, hashtags, symbols, emoticons, stem]
