# Three nodes behind nginx. See docs/hosting.md.
services:
  muster:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 3
    depends_on: [postgres, redis]
    environment:
      MUSTER_DATABASE: postgres://muster:${POSTGRES_PASSWORD:?}@postgres/muster
      MUSTER_REDIS: redis://redis
      MUSTER_OPERATOR_KEY: ${MUSTER_OPERATOR_KEY:?}
      MUSTER_PUBLIC_URL: ${MUSTER_PUBLIC_URL:?}
      MUSTER_TRUST_PROXY: ${MUSTER_SUBNET:-172.29.71.0/24}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: muster
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['postgres:/var/lib/postgresql/data']

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, '']

  balancer:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [muster]
    ports: ['3000:80']
    configs:
      - source: balancer
        target: /etc/nginx/conf.d/default.conf

# Forwarded headers count from this range alone. Where Docker proxies the published port (Docker
# Desktop, rootless), every visitor comes from it and can forge an address: see docs/hosting.md.
networks:
  default:
    ipam:
      config:
        - subnet: ${MUSTER_SUBNET:-172.29.71.0/24}

volumes:
  postgres:

configs:
  balancer:
    content: |
      resolver 127.0.0.11 valid=2s;
      set_real_ip_from ${MUSTER_SUBNET:-172.29.71.0/24};
      real_ip_header X-Forwarded-For;
      upstream muster {
        zone muster 64k;
        hash $$remote_addr consistent;
        server muster:3000 resolve max_fails=0;
      }
      server {
        listen 80;
        location / {
          proxy_pass http://muster;
          proxy_next_upstream error timeout http_503;
          proxy_http_version 1.1;
          proxy_set_header Upgrade $$http_upgrade;
          proxy_set_header Connection $$http_connection;
          proxy_set_header Host $$http_host;
          proxy_set_header X-Forwarded-Host $$http_host;
          proxy_set_header X-Forwarded-For $$proxy_add_x_forwarded_for;
        }
      }
