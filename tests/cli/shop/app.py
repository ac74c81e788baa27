"""An event loop that asks Redis once for each request. For one order, Redis takes 0.4 s."""
import asyncio
import sys


async def serve(reader, writer):
    request = await reader.readuntil(b"\r\n\r\n")
    is_slow = request.startswith(b"GET /order/500 ")
    redis_writer.write(b"*3\r\n$5\r\nBLPOP\r\n$4\r\njobs\r\n$3\r\n0.4\r\n" if is_slow else b"*1\r\n$4\r\nPING\r\n")
    await redis_reader.readline()
    writer.write(b"HTTP/1.0 200 OK\r\nContent-Length: 3\r\n\r\nok\n")
    writer.close()


async def main():
    global redis_reader, redis_writer
    redis_reader, redis_writer = await asyncio.open_connection("127.0.0.1", 6390)
    await (await asyncio.start_server(serve, "127.0.0.1", 8001)).serve_forever()


sys.exit(asyncio.run(main()))
