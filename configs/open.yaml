# The shipped model that owes nothing to non-commercial data: our corpus, and two teachers.
# Needs the `teacher` extra. The teachers' stages are kept in the run's folder, and reused.
version: 2
seed: 1
heads: [reason, topics, urgent, language]
data:
  source: corpus
lessons: 16000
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
  dropout: 0.05
fitting:
  epochs: 11
  batch_size: 256
  learning_rate: 0.01
  decay: true
  clip_norm: 1.0
  word_dropout: 0.03
  like_lengths: true
teacher:
  model: FacebookAI/roberta-base
  licence: MIT
  languages: [en]
  unlabelled: null
  epochs: 2
  learning_rate: 5.0e-5
  altered_copies: 120000
second_teacher:
  model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  licence: Apache-2.0
  unlabelled: null
  epochs: 2
  learning_rate: 1.5e-4
  altered_copies: 70000
