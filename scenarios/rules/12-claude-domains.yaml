format: 1
topic: {en: "Claude: domain lists", ru: "Claude: списки доменов"}
rules:
  - id: claude.domains.exclusive
    level: policy
    statement:
      en: A tool has allowed_domains or blocked_domains. Both together get a 400.
      ru: У инструмента либо allowed_domains, либо blocked_domains. Оба списка вместе дают 400.
    base: &listed
      routes: [claude/messages]
      each:
        tool: [search, fetch]
        list: {allowed: allowed_domains, blocked: blocked_domains}
      tools: ["{tool}"]
      cassette: "{tool}"
      set: {"tools.0.{list}": [docs.example.org, news.example.com, wiki.example.net]}
      expect: {forwarded: [tools]}
    cases:
      - {name: "{tool}-{list}-alone"}
      - name: "{tool}-both-{list}-first"
        set: {tools.0.allowed_domains: [docs.example.org], tools.0.blocked_domains: [ads.example.com]}
        expect: {outcome: refused}
      - name: "{tool}-{list}-beside-{other}"
        each: {list: {allowed: allowed_domains}, other: &nothing {empty: [], "null": null}}
        set: {tools.0.blocked_domains: "{other}"}
        expect: &either {outcome: either, charge: twin}
      - name: "{tool}-{list}-beside-{other}"
        each: {list: {blocked: blocked_domains}, other: *nothing}
        set: {tools.0.allowed_domains: "{other}"}
        expect: *either
      - name: "{tool}-{list}-on-each-tool"
        each: {tool: [search], list: {allowed: allowed_domains}}
        tools: [search, fetch]
        set: {tools.1.blocked_domains: [ads.example.com]}

  - id: claude.domains.count
    level: policy
    statement:
      en: A domain list has at most 100 entries. A longer one gets a 400.
      ru: В списке доменов не больше 100 записей. Более длинный список даёт 400.
    base:
      <<: *listed
      set:
        "tools.0.{list}": &hundred [
          d0.example, d1.example, d2.example, d3.example, d4.example, d5.example, d6.example, d7.example, d8.example,
          d9.example, d10.example, d11.example, d12.example, d13.example, d14.example, d15.example, d16.example,
          d17.example, d18.example, d19.example, d20.example, d21.example, d22.example, d23.example, d24.example,
          d25.example, d26.example, d27.example, d28.example, d29.example, d30.example, d31.example, d32.example,
          d33.example, d34.example, d35.example, d36.example, d37.example, d38.example, d39.example, d40.example,
          d41.example, d42.example, d43.example, d44.example, d45.example, d46.example, d47.example, d48.example,
          d49.example, d50.example, d51.example, d52.example, d53.example, d54.example, d55.example, d56.example,
          d57.example, d58.example, d59.example, d60.example, d61.example, d62.example, d63.example, d64.example,
          d65.example, d66.example, d67.example, d68.example, d69.example, d70.example, d71.example, d72.example,
          d73.example, d74.example, d75.example, d76.example, d77.example, d78.example, d79.example, d80.example,
          d81.example, d82.example, d83.example, d84.example, d85.example, d86.example, d87.example, d88.example,
          d89.example, d90.example, d91.example, d92.example, d93.example, d94.example, d95.example, d96.example,
          d97.example, d98.example, d99.example]
    cases:
      - {name: "{tool}-{list}-100"}
      - {name: "{tool}-{list}-101", set: {"tools.0.{list}.100": d100.example}, expect: {outcome: refused}}

  - id: claude.domains.ascii
    level: policy
    statement:
      en: A domain is written in ASCII. An international name goes in punycode.
      ru: Домен записывается символами ASCII. Национальное имя указывается в punycode.
    base: &entry
      <<: *listed
      name: "{tool}-{list}-{entry}-{place}"
      each:
        tool: [search, fetch]
        list: {allowed: allowed_domains, blocked: blocked_domains}
        place: {first: 0, last: 2}
    cases:
      - each: {entry: {punycode: xn--bcher-kva.example.org}}
        set: &put {"tools.0.{list}.{place}": "{entry}"}
      - each: {entry: {umlaut: bücher.example.org, cyrillic: пример.испытание, look-alike: "ex\u0430mple.org"}}
        set: *put
        expect: &clear {outcome: clear-refusal}

  - id: claude.domains.scheme
    level: policy
    statement:
      en: An entry has no scheme such as https://.
      ru: В записи нет схемы вроде https://.
    base: *entry
    cases:
      - {each: {entry: {name-that-starts-with-http: httpd.example.org}}, set: *put}
      - each:
          entry: {https: "https://example.org", http: "http://example.org", ftp: "ftp://example.org", capitals: "HTTPS://example.org"}
        set: *put
        expect: *clear

  - id: claude.domains.ip
    level: policy
    statement:
      en: An entry is a name, and not an IPv4 or IPv6 address.
      ru: Запись — это имя, а не адрес IPv4 или IPv6.
    base: *entry
    cases:
      - {each: {entry: {starts-with-digit: 1password.com, all-digits: 163.com}}, set: *put}
      - each:
          entry:
            ipv4: 192.0.2.7
            ipv4-with-path: 192.0.2.7/docs
            ipv6: "2001:db8::7"
            ipv6-in-brackets: "[2001:db8::7]"
            ipv6-short: "::1"
        set: *put
        expect: *clear
      - each: {entry: {port: "example.org:8443", trailing-dot: example.org., one-number: "2130706433"}}
        set: *put
        expect: *either

  - id: claude.domains.query-fragment
    level: policy
    statement:
      en: "An entry has no query and no fragment, so no ? and no #."
      ru: "В записи нет ни параметров запроса, ни фрагмента, то есть нет знаков ? и #."
    base: *entry
    cases:
      - &bare {each: {entry: {bare: guide.example.org}}, set: *put}
      - each:
          entry:
            query: "example.org?page=2"
            fragment: "example.org#top"
            query-after-path: "example.org/guide?page=2"
            fragment-after-path: "example.org/guide#top"
        set: *put
        expect: *clear

  - id: claude.domains.backslash
    level: policy
    statement:
      en: An entry has no backslash.
      ru: В записи нет обратной косой черты.
    base: *entry
    cases:
      - *bare
      - each: {entry: {in-host: 'example.org\guide', in-path: 'example.org/guide\intro'}}
        set: *put
        expect: *clear

  - id: claude.domains.wildcard
    level: policy
    statement:
      en: A host name has no *. An entry covers its subdomains without one.
      ru: В имени хоста нет знака *. Запись и без него распространяется на поддомены.
    base: *entry
    cases:
      - *bare
      - each:
          entry:
            leading: "*.example.org"
            inside: "docs.*.org"
            inside-a-label: "docs*.example.org"
            trailing: "example.*"
            alone: "*"
            before-path: "*.example.org/guide"
        set: *put
        expect: *clear
      - each: {entry: {leading: "*.example.org"}, place: {in-the-middle-of-100: 50, last-of-100: 99}}
        set: {"tools.0.{list}": *hundred, "tools.0.{list}.{place}": "{entry}"}
        expect: *clear

  - id: claude.search.path
    level: policy
    statement:
      en: An entry for web search may have a path, and the path may have a *.
      ru: В записи для поиска можно указать путь, а в пути — знак *.
    base: *entry
    cases:
      - each:
          tool: [search]
          entry: &paths {path-and-star: example.org/3/*, path: example.org/guide, star-inside: example.org/*/intro}
        set: *put

  - id: claude.fetch.bare-domain
    level: policy
    statement:
      en: An entry for web fetch is a bare domain, with no path.
      ru: Запись для загрузки страниц — только домен, без пути.
    base: *entry
    cases:
      - {each: {tool: [fetch], entry: {bare: guide.example.org}}, set: *put}
      - {each: {tool: [fetch], entry: *paths}, set: *put, expect: *clear}
      - each: {tool: [search], entry: {path-on-the-fetch-after-it: example.org/guide}, place: {alone: 0}}
        tools: [search, fetch]
        set: {"tools.1.{list}": ["{entry}"]}
        expect: *clear
