# Brink behind Caddy, which gets and renews the certificate. See docs/hosting.md.
name: brink

services:
  brink:
    build: .
    restart: unless-stopped
    environment:
      BRINK_PUBLIC_URL: https://${BRINK_DOMAIN:?put BRINK_DOMAIN=dice.example.org in a file named .env}
      BRINK_WEBHOOK: ${BRINK_WEBHOOK:-}
      BRINK_BACKUPS: ${BRINK_BACKUPS:-}
      BRINK_MAX_STORAGE: ${BRINK_MAX_STORAGE:-}
      # This service publishes no port, so a private address is Caddy's.
      BRINK_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      # The database, and its daily backups in /data/backups.
      - games:/data

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      BRINK_DOMAIN: ${BRINK_DOMAIN:-}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  default:
    # Without it Docker relays IPv6 itself, and every such visitor has the gateway's address and one rate limit.
    enable_ipv6: ${BRINK_IPV6:-true}

volumes:
  games:
  certificates:
