-- Four tables as the first release stored them. store_test.go has their tokens.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE tables (
	id         TEXT PRIMARY KEY,
	white_seat BLOB NOT NULL,    -- SHA-256 of the token
	black_seat BLOB,             -- NULL while the seat is free
	game       TEXT NOT NULL,    -- the library's JSON
	moved_at   INTEGER NOT NULL  -- Unix seconds
);
INSERT INTO tables VALUES('rgxlrwq4tkjcrh',X'b3459cedb6f7561d846224fd8db8c5749d9df241b268a3e7ae13c38b47f2122c',NULL,'{"version":1,"start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","rules":{"fiftyMoves":"automatic","repetition":"off","insufficientMaterial":"automatic","knightEachIsInsufficient":true,"noDrawOffers":true},"moves":[],"position":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","ending":{"result":"*","reason":"none"}}',1799083871);
INSERT INTO tables VALUES('soxsofvmtlk4d2',X'94e40c82cfe6b0a3ea42a9defcefaca8f54d1f1728ea74c68f3f60e7f20caaf2',X'd837666ecb5c017ff833b2384b64f500528e22d4fbe8a66039bfc01fa2699217','{"version":1,"start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","rules":{"fiftyMoves":"automatic","repetition":"off","insufficientMaterial":"automatic","knightEachIsInsufficient":true,"noDrawOffers":true},"moves":["e2e4","e7e5","g1f3"],"position":"rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2","ending":{"result":"*","reason":"none"}}',1799083871);
INSERT INTO tables VALUES('vtxsvxdecpvwdk',X'40390f5ba1598e84c98fbb35772c30e8db1a706d6fea368a2c342e671e651e0d',X'616892c7ffb3fd516caff1353595a822c1b440975dc790f07eec44df0db6a72b','{"version":1,"start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","rules":{"fiftyMoves":"automatic","repetition":"off","insufficientMaterial":"automatic","knightEachIsInsufficient":true,"noDrawOffers":true},"moves":["f2f3","e7e5","g2g4","d8h4"],"position":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3","ending":{"result":"0-1","reason":"checkmate"}}',1799083871);
INSERT INTO tables VALUES('gbxsbwj7jv2fod',X'7f4502f05ac09c587cbe0812c3858d40021baa1621d949f1667cac4915774938',X'8fd94dc3b7fd604c1a2597d652426953f946523b410fb140538ce91a8dd1eb98','{"version":1,"start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","rules":{"fiftyMoves":"automatic","repetition":"off","insufficientMaterial":"automatic","knightEachIsInsufficient":true,"noDrawOffers":true},"moves":["d2d4"],"position":"rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1","ending":{"result":"1-0","reason":"resignation","by":"black"}}',1799083871);
COMMIT;
PRAGMA user_version = 1;
