services:
  word-ladder:
    build: .
    image: word-ladder
    ports:
      # Docker's published ports bypass the host's firewall. To serve other machines, set LADDER_BIND=0.0.0.0.
      - "${LADDER_BIND:-127.0.0.1}:8080:8080"
    # Enough for the largest request that the default limits allow.
    mem_limit: 1536m
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    # Requests under way get 30 s to finish.
    stop_grace_period: 35s
    restart: unless-stopped
    # To serve your own word lists, put them in ./dictionaries and uncomment these lines.
    # environment:
    #   LADDER_DICTIONARY_DIR: /dictionaries
    # volumes:
    #   - ./dictionaries:/dictionaries:ro
