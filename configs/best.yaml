# The default shipped model: a small two-way LSTM that learns from all our data, from two fine-tuned
# RoBERTas in English, and from the teachers of `open`, whose run's folder lies beside this one's.
# Needs the `teacher` extra. The teachers' stages are kept, and reused.
version: 2
seed: 1
heads: [reason, topics, urgent, language]
data:
  source: public
corpus:
  weight: 0.45
  taught_by: open
turns: true
lessons: 24000
# Written rows are easier than real ones, so the mix must reach more for real ones to near 0.95.
target_accuracy: 0.96
cleaning:
  - url_marks
  - html
  - accents
  - username_marks
  - emoticons
  - scores
  - large_numbers
  - hashtag_words
  - elisions
  - apostrophes
  - elongations
  - spelling
  - kin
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
  hidden: 128
  dropout: 0.03
fitting:
  epochs: 12
  batch_size: 128
  learning_rate: 0.005
  decay: true
  clip_norm: 1.0
  word_dropout: 0.03
  like_lengths: true
teacher:
  model: FacebookAI/roberta-base
  licence: MIT
  languages: [en]
  unlabelled: public
  epochs: 2
  learning_rate: 5.0e-5
  altered_copies: 130000
# The first has studied written text too. This one knows the real tweets alone, and errs elsewhere.
second_teacher:
  model: FacebookAI/roberta-base
  licence: MIT
  languages: [en]
  own_rows_only: true
  unlabelled: null
  epochs: 3
  learning_rate: 6.0e-5
  altered_copies: 110000
