package io.wordladder.web.request;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(description = "Two words, and the rules for getting from one to the other.", example = """
        {"begin": "hit", "target": "cog", "words": ["hot", "dot", "dog", "lot", "log", "cog"]}""")
public final class LadderRequest extends QuestionFields {}
