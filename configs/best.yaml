# The shipped model: a small two-way LSTM that learns from a fine-tuned RoBERTa.
# Needs the `teacher` extra. The teacher's stages are kept in the run's folder, and reused.
version: 2
seed: 2
data:
  source: public
cleaning:
  - url_marks
  - html
  - username_marks
  - emoticons
  - numbers
  - hashtag_words
  - contractions
  - elongations
  - slang
  - spelling
tokenizer:
  num_words: null
  min_count: 2
  unknown_id: true
  length: 512
network:
  embedding: 32
  units: 32
  bidirectional: true
  pooling: max_sum
  hidden: 64
  dropout: 0.1
fitting:
  epochs: 7
  batch_size: 256
  learning_rate: 0.01
  decay: true
  clip_norm: 1.0
  word_dropout: 0.03
  like_lengths: true
teacher:
  model: FacebookAI/roberta-base
  unlabelled: public
  epochs: 3
  learning_rate: 6.0e-5
  altered_copies: 140000
lessons: 50000
