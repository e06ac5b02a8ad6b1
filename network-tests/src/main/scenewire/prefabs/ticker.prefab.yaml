components: {Ticker: {}}
