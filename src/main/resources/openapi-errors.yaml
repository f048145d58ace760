# Examples of errors, by their status, or by their status and an operation's id. Each gets its route as its instance.
"408":
  title: "Request Timeout"
  status: 408
  code: "REQUEST_TIMEOUT"
  detail: "the body stopped arriving; send it again without pausing"
  errors: []
"413":
  title: "Content Too Large"
  status: 413
  code: "BODY_TOO_LARGE"
  detail: "the body is past the body-size limit of 16777216 bytes (16 MiB); send a shorter list, or name a dictionary"
  errors: []
"415":
  title: "Unsupported Media Type"
  status: 415
  code: "UNSUPPORTED_MEDIA_TYPE"
  detail: "send JSON, with the header Content-Type: application/json"
  errors: []
"500":
  title: "Internal Server Error"
  status: 500
  code: "INTERNAL_ERROR"
  detail: "the service failed, and has logged why"
  errors: []
"503":
  title: "Service Unavailable"
  status: 503
  code: "BUSY"
  detail: "the service is busy with large requests; try again after Retry-After seconds"
  errors: []
"422":
  title: "Unprocessable Content"
  status: 422
  code: "REPLY_TOO_LARGE"
  detail: "the reply would hold more words than the reply-words limit of 1000000; ask for less at a time"
  errors: []
"422 getPicture":
  title: "Unprocessable Content"
  status: 422
  code: "REPLY_TOO_LARGE"
  detail: "the picture would hold 6120 words and ends of moves, past the picture-words limit of 5000; ask POST /ladder/graph for its words instead"
  errors: []
"422 drawPicture":
  title: "Unprocessable Content"
  status: 422
  code: "REPLY_TOO_LARGE"
  detail: "the picture would hold 6120 words and ends of moves, past the picture-words limit of 5000; ask POST /ladder/graph for its words instead"
  errors: []
"422 getDictionary":
  title: "Unprocessable Content"
  status: 422
  code: "TIME_LIMIT"
  detail: "the search was stopped at the search-time limit of 10 s; the operator can raise that limit"
  errors: []
