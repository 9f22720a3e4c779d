# Homestretch behind Caddy, which gets the certificate. docs/server.md says how to start it.
name: homestretch

services:
  homestretch:
    build: .
    init: true
    restart: unless-stopped
    environment:
      # Docker picks Caddy's address from these. This service publishes no port of its own.
      HOMESTRETCH_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${DOMAIN:?put DOMAIN=games.example.org, with your own name, in the file .env} {
          reverse_proxy homestretch:8357 {
              lb_try_duration 5s
          }
          respond /metrics 404
          header Strict-Transport-Security max-age=31536000
      }

volumes:
  games:
  certificates:
