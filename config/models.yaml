# The models that can be named. This file is built into the binary; docs/models.md explains it.

- name: qwen3.5-9b
  description: Qwen3.5 9B, Q4_K_M (5.7 GB). The default on robots.
  context: 8192
  weights:
    gguf:
      repository: unsloth/Qwen3.5-9B-GGUF
      revision: 3885219b6810b007914f3a7950a8d1b469d598a5
      files:
        - name: Qwen3.5-9B-Q4_K_M.gguf
          bytes: 5680522464
          sha256: 03b74727a860a56338e042c4420bb3f04b2fec5734175f4cb9fa853daf52b7e8

- name: qwen3.5-4b
  description: Qwen3.5 4B, Q4_K_M (2.7 GB). For robots with less memory.
  context: 8192
  weights:
    gguf:
      repository: unsloth/Qwen3.5-4B-GGUF
      revision: e87f176479d0855a907a41277aca2f8ee7a09523
      files:
        - name: Qwen3.5-4B-Q4_K_M.gguf
          bytes: 2740937888
          sha256: 00fe7986ff5f6b463e62455821146049db6f9313603938a70800d1fb69ef11a4

- name: smollm2-135m
  description: SmolLM2 135M Instruct as published, Q8_0 (145 MB). Too weak to run a robot; for baselines.
  context: 8192
  weights:
    safetensors:
      repository: HuggingFaceTB/SmolLM2-135M-Instruct
      revision: main
      files:
        - name: config.json
          bytes: 861
          sha256: 8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a
        - name: tokenizer.json
          bytes: 2104556
          sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
        - name: tokenizer_config.json
          bytes: 3764
          sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
        - name: model.safetensors
          bytes: 269060552
          sha256: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c

- name: tiny
  description: SmolLM2 135M with this project's adapter, Q8_0 (145 MB). For the demo and the tests.
  context: 2048
  weights:
    adapter: tiny.safetensors
