# Start from the shipped model, and learn from your own labels:
#   airline-sentiment train --config finetune --data labelled.csv
version: 2
start_from: shipped
heads: [reason, topics, urgent, language]
data:
  source: sample
  # Little is left to learn, and the review threshold needs a few hundred rows.
  split: {train: 0.45, validation: 0.4}
network:
  dropout: 0.1
fitting:
  epochs: 12
  batch_size: 32
  learning_rate: 0.001
  patience: 3
  clip_norm: 1.0
